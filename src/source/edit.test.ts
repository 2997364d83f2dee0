import fc from "fast-check";
import { dump } from "js-yaml";
import { expect, test } from "vitest";
import { Content } from "./content.ts";
import { type DataEdit, dataAfter, spliceFor } from "./edit.ts";
import { spliced } from "./splice.ts";

function apply(content: Content, edit: DataEdit): string | undefined {
  const splice = spliceFor(content, edit);
  return splice && spliced(content.text, [splice]);
}

test.each<["json" | "yaml", string, DataEdit, string]>([
  [
    "json",
    '{\n\t"a": [1,  2]\n}',
    { pointer: "/b", value: { c: 1 } },
    '{\n\t"b": {\n\t\t"c": 1\n\t},\n\t"a": [1,  2]\n}',
  ],
  ["json", '{\r\n  "a": 1\r\n}', { pointer: "/b", value: true }, '{\r\n  "b": true,\r\n  "a": 1\r\n}'],
  ["json", '{ "a": { "x": 1 } }', { pointer: "/a/y", value: 2 }, '{ "a": { "x": 1, "y": 2 } }'],
  ["json", '{\n  "a": 1,\n  "b": 2\n}', { pointer: "/b" }, '{\n  "a": 1\n}'],
  ["json", '{ "a": ["x"] }', { pointer: "/a/1", value: "y" }, '{ "a": ["x", "y"] }'],
  ["json", '{ "a": {} }', { pointer: "/a/b/c", value: 1 }, '{ "a": { "b": {"c":1} } }'],
  ["yaml", "a:\n  x: 'one' # why\nb: 2\n", { pointer: "/a/x", value: "true" }, "a:\n  x: 'true' # why\nb: 2\n"],
  [
    "yaml",
    "a:\r\n  x:\r\n  - 1\r\nb: 2\r\n",
    { pointer: "/a/y", value: true },
    "a:\r\n  'y': true\r\n  x:\r\n  - 1\r\nb: 2\r\n",
  ],
  ["yaml", "- name: a\n  in: query\n", { pointer: "/0/name" }, "- in: query\n"],
  ["yaml", "required:\n  - a\n  - b\nx: 1\n", { pointer: "/required/1" }, "required:\n  - a\nx: 1\n"],
])("an edit to %s %j keeps its formatting", (format, text, edit, expected) => {
  expect(apply(new Content(text, format), edit)).toBe(expected);
});

test("an edited text says what the edited data says", () => {
  const data = {
    model: {
      type: "object",
      required: ["a", "b"],
      properties: { a: { type: "string", description: "One\n\nTwo" }, "200": { enum: [1, 2], items: { x: 1 } } },
    },
    last: 1,
  };
  const pointer = fc.constantFrom(
    "/model/type",
    "/model/required",
    "/model/required/0",
    "/model/required/1",
    "/model/properties/a",
    "/model/properties/200/enum",
    "/model/properties/a/description",
    "/last",
  );
  const added = fc.constantFrom("/model/new", "/model/required/2", "/model/properties/a/new/deep", "/new");
  const value = fc.constantFrom(true, 3, "text: odd", "$&", ["x"], { k: { l: [1] } });
  const edit = fc.oneof(fc.record({ pointer: fc.oneof(pointer, added), value }), fc.record({ pointer }));
  const content = fc.constantFrom(
    new Content(JSON.stringify(data, null, 2), "json"),
    new Content(JSON.stringify(data), "json"),
    new Content(dump(data), "yaml"),
    new Content(dump(data, { seqNoIndent: true }), "yaml"),
  );
  const property = fc.property(content, edit, (original, change) => {
    expect(new Content(apply(original, change) ?? "", original.format).data).toEqual(dataAfter(data, [change]));
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

test.each([
  ["a: {type: string} # kept\r\n", "/a/writeOnly", true, "a: {type: string, writeOnly: true} # kept\r\n"],
  ["a: { items: {} }\n", "/a/type", "array", "a: { type: array, items: {} }\n"],
  ["a: 'x'\n", "/a", "it's", "a: 'it''s'\n"],
  ['a: "x"\n', "/a", "y", 'a: "y"\n'],
  ["a:\n    b: 1\n", "/a/c/d", 2, "a:\n    c:\n        d: 2\n    b: 1\n"],
])("an edit of %j keeps its flow style, quotes and indent", (text, pointer, value, expected) => {
  const splice = spliceFor(new Content(text, "yaml"), { pointer, value });
  expect(splice && spliced(text, [splice])).toBe(expected);
});
