import { code } from "../phrases.ts";
import { changedFrom } from "./name.ts";
import type { Step } from "./pair.ts";
import { covers, isWhole, type Shape, scalars } from "./shape.ts";
import { atKeyword } from "./site.ts";

const within = (inner: Shape, outer: Shape) => inner.types?.every((type) => covers(outer.types, type)) ?? !outer.types;

const valuesWithin = (inner: Shape, outer: Shape) =>
  within({ ...inner, types: inner.types?.map((it) => (it === "number" && isWhole(inner) ? "integer" : it)) }, outer);

const typeText = ({ types }: Shape) => (types ? code(types.join(" or ") || "nothing") : "any");

/** False when the types have nothing in common, so that no other keyword is worth comparing. */
export function compareTypes(step: Step): boolean {
  const { before, after, asText, note } = step;
  if (within(before, after) && within(after, before)) {
    const [was, now] = [before, after].map(({ schema }) => schema.type);
    if (!was !== !now)
      note({ ...atKeyword(step, "type"), kind: "type-changed", says: changedFrom("the stated type", was, now) });
    return true;
  }
  const [keepsAll, addsNone] = [valuesWithin(before, after), valuesWithin(after, before)];
  const readsAs = (text: Shape, { types }: Shape) =>
    asText && covers(text.types, "string") && !!types?.every((it) => scalars.includes(it));
  const readsAsString = readsAs(after, before);
  const isStillText = readsAs(before, after) && !before.values && !before.schema.get("format").exists;
  note({
    ...atKeyword(step, "type"),
    kind: "type-changed",
    says: `changed type from ${typeText(before)} to ${typeText(after)}`,
    harms: { request: !keepsAll && !readsAsString, response: !addsNone && !isStillText, sdk: true },
    gone: [before.schema],
  });
  return keepsAll || addsNone || readsAsString || !!before.types?.some((type) => covers(after.types, type));
}
