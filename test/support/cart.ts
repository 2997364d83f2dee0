import { proposed } from "./review-script.ts";

/** Source code before and after a change that reads past the end of a list. */
export const cart = {
  file: "src/cart.js",
  before: `export function total(items) {
  if (!items) return 0;
  let sum = 0;
  for (const item of items) sum += item.price;
  return sum;
}
`,
  after: `export function total(items) {
  if (!items) return 0;
  let sum = 0;
  for (let i = 0; i <= items.length; i++) {
    sum += items[i].price * items[i].count;
  }
  return sum;
}

export const average = (items) => total(items) / items.length;

export const cheapest = (items) => items.sort((a, b) => a.price - b.price)[0];
`,
};

export const inCart = (needle: string, more: object = {}) =>
  proposed("CODE-CORRECTNESS", cart.file, cart.after, needle, more);

export const overrun = inCart("i <= items.length", {
  message: "The loop reads one item too many.",
  scenario: "`total([])` throws.",
});
