import { describe, expect, test } from "vitest";
import { countersign, reviewJson } from "../support/cli.ts";
import { json, object, posting } from "../support/compatibility.ts";
import { folderWith } from "../support/files.ts";

const smallHeap = { NODE_OPTIONS: "--max-old-space-size=256" };
const string = { type: "string" };
const ref = (index: number) => ({ $ref: `#/components/schemas/M${index}` });
const range = (length: number) => Array.from({ length }, (_, index) => index);

/** An API that returns the first of `count` linked models. */
function linked(count: number, model: (index: number) => object, example?: unknown): string {
  const schemas = Object.fromEntries(range(count + 2).map((at) => [`M${at}`, at < count ? model(at) : string]));
  const response = { description: "It.", content: { "application/json": { schema: ref(0), example } } };
  return JSON.stringify({ ...posting({ responses: { 200: response } }), components: { schemas } });
}

const plain = JSON.stringify(posting({ responses: { 200: json(string) } }));
const withMember = (text: string) => plain.replace(/}$/, `, "x-deep": ${text}}`);
const aliases = range(30).map((at) => `&a${at + 1} [*a${at}, *a${at}]`);

describe.each([
  ["nesting", "api.json", withMember("[".repeat(100_000) + "]".repeat(100_000)), "nested more than 200"],
  ["aliases", "api.yaml", `${withMember(`[&a0 [1], ${aliases}]`)}`, "aliases that expand"],
  ["a chain of references", "api.json", linked(5000, (at) => ref(at + 1)), "chain of more than 100"],
  ["a chain of properties", "api.json", linked(5000, (at) => object({ a: ref(at + 1) })), "more than 100 `$ref`s deep"],
  [
    "width",
    "api.json",
    linked(1, () => object(Object.fromEntries(range(2001).map((at) => [at, string])))),
    "2,000 properties",
  ],
  ["a diamond", "api.json", linked(45, (at) => ({ oneOf: [ref(at + 1), ref(at + 2)] })), "fan out to more than"],
])("past the limit on %s", (_, file, text, words) => {
  test.each([
    [["check", "big"], 3],
    [["review", "--before", "small", "--after", "big"], 3],
    [["diff", `small/${file}`, `big/${file}`], 2],
    [["graph", `big/${file}`], 2],
  ])("%j refuses the file and names the limit", async (args, expected) => {
    const cwd = folderWith({ [`small/${file}`]: plain, [`big/${file}`]: text });
    const { status, stdout, stderr } = await countersign(cwd, args, smallHeap);
    expect([status, stdout + stderr]).toEqual([expected, expect.stringContaining(words)]);
  });
});

test("a spec whose earlier version is past a limit is not reviewed against it", async () => {
  const cwd = folderWith({ "old/api.json": linked(500, (at) => ref(at + 1)), "new/api.json": plain });
  const { unreviewed } = await reviewJson(cwd, ["review", "--before", "old", "--after", "new"]);
  expect(unreviewed).toEqual([
    { file: "api.json", reason: expect.stringMatching(/^At the base, api.json has a chain/) },
  ]);
});

const endless = `${"a".repeat(60)}!`;
const family = (at: number) =>
  at === 0
    ? { oneOf: range(29).map((other) => ref(other + 1)) }
    : { allOf: [ref(0)], ...object({ kid: ref(0), age: string }) };

test.each([
  ["a diamond of properties", linked(45, (at) => object({ a: ref(at + 1), b: ref(at + 1) }))],
  ["a cycle of allOf", linked(3, (at) => ({ allOf: [ref((at + 1) % 3)] }))],
  [
    "subtypes that lead back to each other",
    linked(30, family, { kid: { kid: { kid: { kid: { kid: { age: 1 } } } } } }),
  ],
  ["lists that multiply", linked(1, () => ({ enum: [null], allOf: range(40).map(() => ({ oneOf: [{}, {}] })) }))],
  ["a pattern that backtracks", linked(1, () => ({ ...string, pattern: "^(a+)+$" }), endless)],
  ["such a pattern for names", linked(1, () => ({ patternProperties: { "^(a+)+$": string } }), { [endless]: 1 })],
])("a change to %s is reviewed to its end", async (_, text) => {
  const cwd = folderWith({ "old/api.json": linked(1, () => string), "new/api.json": text });
  const review = await reviewJson(cwd, ["review", "--before", "old", "--after", "new"], smallHeap);
  expect(review).toMatchObject({ reviewed: [{ file: "api.json" }], unreviewed: [], failures: [], dropped: [] });
});

const deep = "[".repeat(300) + "]".repeat(300);

test.each(
  [
    ["readme.md", " ".repeat(2 ** 26 + 1), "larger than 64 MiB"],
    ["readme.md", `\`\`\`yaml\ninput-file: ${deep}\n\`\`\`\n`, "block at line 1 is nested more than 200"],
    ["suppressions.yaml", deep, "nested more than 200"],
    ["suppressions.yaml", "- tool: [", "does not parse"],
  ].map(([file = "", text = "", words = ""]) => ({ file, text, words })),
)("a $file that cannot be read is listed, and never clean: $words", async ({ file, text, words }) => {
  const cwd = folderWith({ [`old/${file}`]: "# Nothing\n", [`new/${file}`]: text });
  const { status, unreviewed } = await reviewJson(cwd, ["review", "--before", "old", "--after", "new"]);
  expect([status, unreviewed]).toEqual([3, [{ file, reason: expect.stringContaining(words) }]]);
});
