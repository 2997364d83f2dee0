import { expect, test } from "vitest";
import { Content } from "./content.ts";

const yaml = (text: string) => new Content(text, "yaml");

test.each([
  ["a closing bracket under its key", "a:\n  b: [\n    1,\n  ]\n", { a: { b: [1] } }],
  ["JSON at the margin", 'a:\n  b: {\n"c": ["]", "\\""],\n\t"d":"}"\n}\n', { a: { b: { c: ["]", '"'], d: "}" } } }],
  ["a comment and an apostrophe in brackets", "a: [ # it's ]\nit's,\n]\n", { a: ["it's"] }],
  ["an item of a list", "a:\n- &x {\n  b: 1\n}\n- c: [\n  ]\n- *x\n", { a: [{ b: 1 }, { c: [] }, { b: 1 }] }],
  ["a marked document", "%YAML 1.2\n---\na: [\n]\n", { a: [] }],
  ["a value below its key", "a:\n  b:\n    [\n  1]\n", { a: { b: [1] } }],
  ["quoted text", "a:\n  b: \"x\n  y\n\nz\"\n  c: 'it''s\n  so'\n", { a: { b: "x y\nz", c: "it's so" } }],
  [
    "brackets after text that only looks like them",
    'a: |\n  b: [\n\n  "\nc: x\n  "y\nd: [\n]\n',
    { a: 'b: [\n\n"\n', c: 'x "y', d: [] },
  ],
])("too little indentation is no fault in %s", (_, text, data) => {
  for (const saved of [text, text.replaceAll("\n", "\r\n")]) {
    const content = yaml(`${saved}last: 1`);
    expect(content.data).toEqual({ ...data, last: 1 });
    expect(content.locate("/last").line).toBe(text.split("\n").length);
  }
});

test.each([
  ["a bracket that is left open", "a: [1\nb: 2\nc: 3\n", 2],
  ["a quote that is left open", 'a: "x\nb: 2\nc: "y"\n', 2],
  ["a fault after such brackets", "a: [\n]\nb: 1\nc: d: e\n", 4],
])("%s is a fault on its own line", (_, text, line) => {
  const content = yaml(text);
  expect(content.data).toBeUndefined();
  expect(content.placeAt(content.fault?.offset ?? 0).line).toBe(line);
});
