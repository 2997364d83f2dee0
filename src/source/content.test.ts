import fc from "fast-check";
import { dump } from "js-yaml";
import { describe, expect, test } from "vitest";
import { Content } from "./content.ts";
import { pointerOf } from "./json.ts";

const json = (text: string) => new Content(text, "json");
const yaml = (text: string) => new Content(text, "yaml");
const faultLine = (content: Content) => content.fault && content.placeAt(content.fault.offset).line;

describe("positions", () => {
  test.each([
    ["JSON", (data: unknown) => json(JSON.stringify(data, null, "\t"))],
    ["JSON with CRLF", (data: unknown) => json(JSON.stringify(data, null, 2).replaceAll("\n", "\r\n"))],
    ["YAML", (data: unknown) => yaml(dump(data))],
  ])("in %s, a pointer leads to the line of its key, whatever the keys above it", (_, write) => {
    const keys = fc.array(
      fc.oneof(fc.string({ unit: "grapheme", maxLength: 8 }), fc.constantFrom("a/b", "~1", "200", "constructor")),
      { maxLength: 4 },
    );
    const property = fc.property(keys, fc.jsonValue({ maxDepth: 2 }), (path, noise) => {
      const content = write(
        path.reduceRight<unknown>((inner, key) => ({ "noise before": noise, [key]: inner }), {
          list: [0, { needle: 1 }],
        }),
      );
      const { line, excerpt } = content.locate(pointerOf([...path, "list", "1", "needle"]));
      expect(excerpt).toMatch(/needle"?: 1$/);
      expect(content.text.split(/\r?\n/)[line - 1]).toBe(excerpt);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test("a member that comes by an alias or a merge key is found where it is written", () => {
    const content = yaml("a: &a\n  x: 1\nb: &b\n  y: 2\nc: *a\nd:\n  <<: [*a, *b]\n  z: 3\n");
    expect(content.data).toMatchObject({ c: { x: 1 }, d: { x: 1, y: 2, z: 3 } });
    expect(["/c", "/c/x", "/d/y", "/d/z"].map((pointer) => content.locate(pointer).line)).toEqual([5, 2, 4, 8]);
  });

  test("of two equal keys the last counts, in data and in position", () => {
    for (const content of [json('{\n"a": 1,\n"a": 2}'), yaml("\na: 1\na: 2")]) {
      expect([content.data, content.locate("/a").line]).toEqual([{ a: 2 }, 3]);
    }
  });

  test("the excerpt of a very long line starts at the key", () => {
    const { line, excerpt } = json(JSON.stringify({ pad: "x".repeat(5000), needle: 1, more: "y".repeat(5000) })).locate(
      "/needle",
    );
    expect([line, excerpt.slice(0, 10), excerpt.length]).toEqual([1, '"needle":1', 400]);
  });
});

test("unquoted dates and status codes in YAML stay text", () => {
  expect(yaml("version: 2024-01-01\n200: ok").data).toEqual({ version: "2024-01-01", 200: "ok" });
});

test.each([
  ["a missing comma", json('{\n"a": 1\n"b": 2}'), 3, "comma expected"],
  ["a trailing comma", json('{\n"a": 1,\n}'), 2, "no comma after the last member"],
  ["a comment", json('{\n// note\n"a": 1}'), 2, "comment"],
  ["a curly quote", json("{\n“a”: 1}"), 2, "\\u201ca"],
  ["an empty file", json(""), 1, "value expected"],
  ["UTF-16", json("{\0}\0"), 1, "UTF-16"],
  ["a tab in YAML", yaml("a:\n\tb: 1\n"), 2, "tab"],
])("%s is a fault with its line and cause", (_, content, line, cause) => {
  expect([content.data, faultLine(content)]).toEqual([undefined, line]);
  expect(content.fault?.message).toContain(cause);
});

test.each([
  ["deep JSON", json("[".repeat(100_000) + "]".repeat(100_000)), /nested/],
  ["deep YAML", yaml("[".repeat(100_000) + "]".repeat(100_000)), /nested/],
  [
    "an alias bomb",
    yaml(
      ["a0: &a0 [x, x]", ...Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)].join("\n"),
    ),
    /aliases/,
  ],
  ["YAML that is one level too deep", yaml(`${"[".repeat(201)}${"]".repeat(201)}`), /nested/],
  ["YAML whose pairs in lists are too deep", yaml(`${"[a: ".repeat(150)}${"]".repeat(150)}`), /nested/],
  ["an alias to itself", yaml("a: &a\n  b: *a"), /nested/],
])("%s is refused as past a limit", (_, content, limit) => {
  expect(content.data).toBeUndefined();
  expect(content.exceeds).toMatch(limit);
});
