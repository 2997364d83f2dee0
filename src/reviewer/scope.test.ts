import { describe, expect, test } from "vitest";
import { folderWith } from "../../test/support/files.ts";
import { leak, leakLines, leaksIn } from "../../test/support/leak.ts";
import { type Edit, reviewFiles, sampleWith } from "../../test/support/rule-tester.ts";
import type { ReviewOptions } from "../contract/session.ts";
import type { Rule } from "../rules/rule.ts";
import { definition, property, sampleReadme, sampleSpec, sampleVersion } from "../rules/sample.ts";
import { secretInResponse } from "../rules/security/secret-in-response.ts";
import { refUnresolved } from "../rules/validity/ref-unresolved.ts";
import { specUnparsable } from "../rules/validity/spec-unparsable.ts";
import { folderSession } from "../stages/local.ts";
import { runReview } from "../stages/review.ts";

const rules = [secretInResponse, specUnparsable, refUnresolved];
const change = (...edits: Edit[]) => reviewFiles({ before: sampleWith(), after: sampleWith(...edits), rules });

async function run(after: Record<string, string>, options: ReviewOptions, withRules: Rule[] = rules) {
  const session = await folderSession({
    cwd: ".",
    before: folderWith(sampleWith()),
    after: folderWith(after),
    options,
  });
  return (await runReview(session, { rules: withRules })).review;
}

describe("files that specs refer to", () => {
  const spec = { openapi: "3.1.0", info: { title: "Shop" }, paths: { "/me": { $ref: "paths/me.yaml" } } };
  const files = {
    "api/openapi.json": spec,
    "api/paths/me.yaml":
      "get:\n  responses:\n    200:\n      content:\n        application/json:\n          schema: { $ref: ../../shared/user.yaml }\n",
    "shared/user.yaml": "type: object\nproperties:\n  name: { type: string }\n",
  };

  test("a fragment is reviewed through the spec that uses it, two references away", async () => {
    const after = { ...files, "shared/user.yaml": `${files["shared/user.yaml"]}  password: { type: string }\n` };
    expect(leaksIn(await reviewFiles({ before: files, after, rules }))).toMatchObject([
      { file: "shared/user.yaml", line: 4, classification: "new" },
    ]);
  });

  test.each([
    ["braces, as bundlers name a path's file", "users_{id}.yaml", "\n            $ref: ./users_{id}.yaml"],
    ["braces in quotes", "users_{id}.yaml", '{ "$ref": "users_{id}.yaml" }'],
    ["an apostrophe", "the user's.yaml", `{ $ref: "the user's.yaml" }`],
    ["a doubled apostrophe", "the user's.yaml", "{ $ref: 'the user''s.yaml' }"],
    ["an escaped letter", "usér.yaml", '{ $ref: "us\\u00e9r.yaml" }'],
    ["a key after it", "user.yaml", "{ $ref: user.yaml, description: A user }"],
    ["a folded line", "user.yaml", "\n            $ref: >-\n              user.yaml"],
  ])("a fragment is found by a reference with %s", async (_, name, schema) => {
    const [fragment, user] = [`api/paths/${name}`, files["shared/user.yaml"]];
    const get = files["api/paths/me.yaml"].replace(/\{ \$ref.*/, () => schema);
    const before = { "api/openapi.json": spec, "api/paths/me.yaml": get, [fragment]: user };
    const after = { ...before, [fragment]: `${user}  password: { type: string }\n` };
    expect(leaksIn(await reviewFiles({ before, after, rules }))).toMatchObject([{ file: fragment, line: 4 }]);
  });

  test("deleting a fragment breaks the reference to it", async () => {
    const { "shared/user.yaml": _, ...after } = files;
    expect((await reviewFiles({ before: files, after, rules })).findings).toMatchObject([
      { rule: "REF-UNRESOLVED", file: "api/paths/me.yaml", line: 6 },
    ]);
  });

  test("breaking a fragment's syntax is one finding, in the fragment", async () => {
    const after = { ...files, "shared/user.yaml": "type: object\nproperties: [\n" };
    expect((await reviewFiles({ before: files, after, rules })).findings).toMatchObject([
      { rule: "SPEC-UNPARSABLE", file: "shared/user.yaml" },
    ]);
  });

  test("a change to common types is judged by what it does to the services", async () => {
    const file = "common-types/resource-management/v6/types.json";
    const review = await change({ file, at: property("TrackedResource", "password"), value: { type: "string" } });
    expect(leaksIn(review)).toMatchObject([{ file, classification: "new" }]);
  });

  test("the search for users stops at its cap, nearest first, and says so", async () => {
    const far = Object.fromEntries(Array.from({ length: 510 }, (_, index) => [`z/far/away/${index}.json`, "{}"]));
    const after = {
      ...files,
      ...far,
      "shared/user.yaml": `${files["shared/user.yaml"]}  password: { type: string }\n`,
    };
    const review = await reviewFiles({ before: { ...files, ...far }, after, rules });
    expect([leaksIn(review).length, review.notes]).toEqual([1, [expect.stringContaining("nearest 500 files")]]);
  });
});

test("a spec that does not parse is a finding, and the others are still reviewed", async () => {
  const file = `${sampleVersion}/broken.json`;
  const review = await change(leak(), { file, value: '{\n  "swagger": "2.0"\n  "info": {}\n}' });
  expect(review.findings).toMatchObject([{ rule: "RPC-Put-V1-13" }, { rule: "SPEC-UNPARSABLE", file, line: 3 }]);
  expect(review.unreviewed).toEqual([{ file, reason: "It does not parse." }]);
});

test.each([
  ["sam.yaml", "Resources:\n  Api:\n    Name: !Ref X\n    DefinitionBody:\n      openapi: 3.0.1\n      info: {}\n"],
  ["flow.yaml", "Name: !Ref X\nBody: { openapi: 3.0.1, info: {} }\n"],
  ["helm.yaml", "{{- if .Values.on }}\nkind: ConfigMap\ndata:\n  api.yaml: |\n    openapi: 3.0.1\n{{- end }}\n"],
  ["settings.json", '{\n  // comment\n  "docs": {\n    "swagger": "2.0"\n  }\n}'],
])("%s, which only embeds a spec's version, need not parse", async (file, value) => {
  const review = await change({ file, value });
  expect([review.outcome, review.findings, review.unreviewed]).toEqual(["not-reviewed", [], []]);
});

test.each([
  ["late.yaml", "# note: a\r\n---\r\ninfo:\r\n  title: [\r\nopenapi: 3.1.0\r\n", "not valid YAML"],
  ["indented.yaml", " openapi: 3.1.0\ninfo: {}\n", "not valid YAML"],
  ["sorted.json", '{\n\t"info": {\n\t\t"title": "",\n\t"swagger": "2.0"\n}', "not valid JSON"],
  ["compact.json", '{ "info": {},\n  "swagger": "2.0",\n}', "not valid JSON"],
  ["minified.json", '{"info":{},"openapi":"3.0.0",}', "not valid JSON"],
  ["tagged.yaml", "openapi: 3.0.1\ninfo:\n  title: !Sub x\n", "`!Sub` is none of them"],
])("%s is a new spec, and must parse", async (file, value, message) => {
  const { findings } = await change({ file, value });
  expect(findings).toMatchObject([{ rule: "SPEC-UNPARSABLE", file, message: expect.stringContaining(message) }]);
});

test("a change with no spec in it is not reviewed, which is not the same as clean", async () => {
  const review = await change(
    { file: "package.json", value: { type: "module", dependencies: { swagger: "2.0.0" } } },
    { file: "tsconfig.json", value: "// comment\n{}" },
  );
  expect([review.outcome, review.findings, review.reviewed]).toEqual(["not-reviewed", [], []]);
});

test.each([
  [{ exclude: ["vendor", "!vendor/ours"] }, 1],
  [{ exclude: ["widgets", "!widgets"] }, 1],
  [{ include: ["**", "!widgets"] }, 0],
  [{ include: ["vendor", "!vendor/old"] }, 0],
  [{ include: ["!vendor"] }, 1],
  [{ include: ["!widgets"] }, 0],
])("a glob that starts with ! only takes files out of its list: %j", async (specs, leaks) => {
  const review = await reviewFiles({ before: sampleWith(), after: sampleWith(leak()), rules, config: { specs } });
  expect(leaksIn(review)).toHaveLength(leaks);
});

test("what the config excludes is not reviewed", async () => {
  const review = await reviewFiles({
    before: sampleWith(),
    after: sampleWith(leak()),
    rules,
    config: { specs: { exclude: ["widgets"] } },
  });
  expect(review.outcome).toBe("not-reviewed");
});

test.each<[string, string, Edit]>([
  ["fast", "a description", { at: definition("Gear", "description"), value: "A cog." }],
  ["fast", "an example", { file: `${sampleVersion}/examples/Gears_Get.json`, at: ["title"], value: "Get a gear" }],
  ["fast", "a readme's prose", { file: sampleReadme, value: `${sampleWith()[sampleReadme]}\nMore words.\n` }],
  [
    "full",
    "a readme's settings",
    { file: sampleReadme, value: sampleWith()[sampleReadme]?.replace("arm", "data-plane") },
  ],
  [
    "full",
    "a property called description",
    { at: property("GearProperties", "description"), value: { type: "string" } },
  ],
  ["full", "a limit", { at: property("GearProperties", "toothCount", "maximum"), value: 9 }],
  [
    "full",
    "200 lines of examples",
    { file: `${sampleVersion}/examples/Gears_Get.json`, at: ["parameters", "x"], value: Array(200).fill(1) },
  ],
])("the track is %s for a change to %s", async (track, _, edit) => {
  expect((await change(edit)).track).toBe(track);
});

test("past the guardrail nothing is reviewed until a maintainer chooses, and what is left out is listed", async () => {
  const examples = Object.fromEntries(
    Array.from({ length: 500 }, (_, index) => [`${sampleVersion}/examples/${index}.json`, "{}"]),
  );
  const after = { ...sampleWith(leak()), ...examples };
  const [unasked, part, all] = [
    await run(after, {}),
    await run(after, { only: [sampleSpec] }),
    await run(after, { all: true }),
  ];
  expect([unasked.outcome, unasked.findings, unasked.unreviewed.length]).toEqual(["incomplete", [], 501]);
  expect([leakLines(part), part.unreviewed.length]).toEqual([['new "password": {'], 500]);
  expect([leakLines(all), all.unreviewed]).toEqual([['new "password": {'], []]);
});

test("a rule that throws is reported, makes the review incomplete and stops no other", async () => {
  const throwing: Rule = { ...refUnresolved, id: "THROWS", check: () => Promise.reject(new Error("boom")) };
  const review = await run(sampleWith(leak()), {}, [throwing, { ...secretInResponse, severity: "warning" }]);
  expect([review.outcome, leaksIn(review).length, review.rulesRun]).toEqual(["incomplete", 1, ["RPC-Put-V1-13"]]);
  expect(review.failures).toEqual([{ part: "rule THROWS", reason: "It threw: boom" }]);
});
