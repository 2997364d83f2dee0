import { describe, expect, test } from "vitest";
import { hasCorpus } from "../../../test/support/corpus.ts";
import { sessionFor } from "../../../test/support/corpus-sessions.ts";
import { asJson, reviewFiles } from "../../../test/support/rule-tester.ts";
import type { Node } from "../../api/node.ts";
import type { Rule } from "../../rules/rule.ts";
import { runReview } from "../../stages/review.ts";

const marked = (node: Node): Node[] => [
  ...(node.key === "x-fault" || node.value === "fault" ? [node] : []),
  ...node.children().flatMap(marked),
];

/** Reports every `x-fault` key and every value `fault`. */
const rule: Rule = {
  id: "MARKED",
  title: "Nothing is marked",
  statement: "Nothing is marked.",
  fix: "Remove the mark.",
  severity: "warning",
  category: "schemas",
  perspective: "sdk",
  profile: "any",
  check(api, report) {
    for (const at of api.specs.flatMap(({ root }) => marked(root))) report({ at, message: "Marked.", edits: [{ at }] });
  },
};

const fault = { "x-fault": true };
const emitted = "api/stable/2026-01-01/openapi.json";
const config = `options:
  "@azure-tools/typespec-autorest":
    emitter-output-dir: "{project-root}"
    output-file: "{version-status}/{version}/openapi.json"
`;
const main = `import "./models.tsp";
@service @versioned(Versions) namespace Shop;
enum Versions { v1: "2025-01-01", v2: "2026-01-01", v3: "2027-01-01" }
`;
const project = (models: string, spec: object) => ({
  "api/tspconfig.yaml": config,
  "api/main.tsp": main,
  "api/models.tsp": `namespace Shop;\n${models}\n`,
  [emitted]: asJson({ swagger: "2.0", info: { title: "Shop", version: "2026-01-01" }, paths: {}, ...spec }),
});
const model = (name: string, property = "a") => ({ definitions: { [name]: { properties: { [property]: fault } } } });
const operation = (operationId: string, rest: object = fault) => ({
  paths: { "/a": { get: { operationId, ...rest } } },
});
const stays = '"x-fault": true';

test.each<[string, string, object, string]>([
  ["a model", "model A {\n}", { definitions: { A: fault } }, "model A {"],
  ["a property", "model A {\na: string;\n}\nmodel B {\na: int32;\n}", model("B"), "a: int32;"],
  [
    "a required name",
    "model A {\nfault: string;\n}",
    { definitions: { A: { required: ["fault"] } } },
    "fault: string;",
  ],
  ["a union's member", 'union U {\nstring,\nF: "fault"\n}', { definitions: { U: { enum: ["fault"] } } }, 'F: "fault"'],
  ["an enum's member", "enum U {\nfault\n}", { definitions: { U: { enum: ["fault"] } } }, "fault"],
  [
    "an encoded name",
    'model A {\n@encodedName("application/json", "z") a: string;\nb: url;\n}\n@@encodedName(A.b, "application/json", "a");',
    model("A"),
    "b: url;",
  ],
  [
    "a client's name, which is not on the wire",
    'model A {\n@clientName("a") b: url;\na: string;\n}',
    model("A"),
    "a: string;",
  ],
  ["a friendly name", '@friendlyName("B") model A {\na: string;\n}', model("B"), "a: string;"],
  ["a spread", "alias S = {\na: url;\n};\nmodel A { ...S }", model("A"), "a: url;"],
  ["`is`", "model S<T> {\na: T;\n}\nmodel A is S<url>;", model("A"), "a: T;"],
  ["a copy for PATCH", "model A {\na: url;\n}", model("AUpdate"), "a: url;"],
  [
    "a resource's PATCH bag",
    "model R is TrackedResource<P>;\nmodel P {\na: url;\n}",
    model("RUpdateProperties"),
    "a: url;",
  ],
  ["a declared `AUpdate`", "model A {\na: url;\n}\nmodel AUpdate {\na?: url;\n}", model("AUpdate"), "a?: url;"],
  ["a namespace", "model A {\na: url;\n}\nnamespace In { model A {\na: bytes;\n} }", model("In.A"), "a: bytes;"],
  [
    "the version's own property",
    'model A {\n@removed(Versions.v3) @renamedFrom(Versions.v3, "a")\nold: url;\n@added(Versions.v3)\na: string;\n}',
    model("A"),
    "old: url;",
  ],
  [
    "an operation",
    "interface As {\nget is Read<A>;\n}\ninterface Bs {\nget is Read<B>;\n}",
    operation("Bs_Get"),
    "get is Read<B>;",
  ],
  [
    "a given operation id",
    'interface As {\n@operationId("X_Y")\nget is Read<A>;\n}',
    operation("X_Y"),
    "get is Read<A>;",
  ],
  ["a template's parameter", "interface As {\nget is Read<A>;\n}", operation("As_Get", { parameters: [fault] }), stays],
  ["a body", "op put is Put<A>;", operation("Put", { parameters: [{ in: "body", ...fault }] }), "op put is Put<A>;"],
  ["a library's property", "model A is TrackedResource<P>;", model("A", "tags"), stays],
  ["a copy as a whole", "model A {}", { definitions: { AUpdate: fault } }, stays],
  ["two declarations of one name", 'model A { a: url }\n@friendlyName("A") model B { a: url }', model("A"), stays],
  [
    "a namesake with other properties",
    "model A { a: url }",
    { definitions: { A: { properties: { b: {}, a: fault } } } },
    stays,
  ],
  ["a project that does not parse", "model A { a: url }\nmodel {", model("A"), stays],
])("a finding on %s", async (_, models, spec, line) => {
  const { findings } = await reviewFiles({ after: project(models, spec), rules: [rule] });
  expect(findings.map(({ excerpt }) => excerpt.trim())).toEqual([line]);
  expect(findings[0]?.fix).toMatch(/change the TypeSpec/i);
});

const [before, after] = [project("model A {}", {}), project("model A {\na: url;\n}", model("A"))];

test("a moved finding keeps its id and lists the emitted place, and no edit to that file is suggested", async () => {
  const [moved] = (await reviewFiles({ before, after, rules: [rule] })).findings;
  const [plain] = (
    await reviewFiles({ before: { [emitted]: before[emitted] }, after: { [emitted]: after[emitted] }, rules: [rule] })
  ).findings;
  expect(plain?.suggestion).toBeDefined();
  expect(moved).toMatchObject({
    id: plain?.id,
    file: "api/models.tsp",
    line: 3,
    alsoAt: [{ file: emitted, line: plain?.line }],
  });
  expect([moved?.pointer, moved?.suggestion]).toEqual([undefined, undefined]);
});

test("a finding stays on an emitted file that was edited by hand", async () => {
  const review = await reviewFiles({ before: { ...after, [emitted]: before[emitted] }, after, rules: [rule] });
  expect(review.findings).toMatchObject([{ file: emitted, fix: expect.stringContaining("This file is generated") }]);
  expect(review.findings[0]?.suggestion).toBeUndefined();
});

test("one property that is emitted in two models gets one comment", async () => {
  const definitions = { ...model("A").definitions, ...model("AUpdate").definitions };
  const { findings } = await reviewFiles({ after: project("model A {\na: url;\n}", { definitions }), rules: [rule] });
  expect(findings.map(({ line, alsoAt }) => [line, alsoAt?.length])).toEqual([[3, 2]]);
});

test("a declaration that two projects import gets one comment", async () => {
  const importing = (folder: string) => ({
    [`${folder}/tspconfig.yaml`]: config,
    [`${folder}/main.tsp`]: main.replace("./models", "../api/models"),
    [emitted.replace("api", folder)]: asJson({ swagger: "2.0", info: { title: folder }, paths: {}, ...model("A") }),
  });
  const { findings } = await reviewFiles({ after: { ...after, ...importing("other") }, rules: [rule] });
  expect(findings.map(({ file, alsoAt }) => [file, alsoAt?.length])).toEqual([["api/models.tsp", 2]]);
});

test("OpenAPI 3 from a project with no options is traced too", async () => {
  const spec = { openapi: "3.0.0", info: {}, components: { schemas: model("A").definitions } };
  const files = {
    "tspconfig.yaml": 'emit: ["@typespec/openapi3"]\n',
    "main.tsp": "\uFEFF@service namespace Shop;\r\nmodel A {\r\n\ta: url;\r\n}\r\n",
    "tsp-output/@typespec/openapi3/openapi.yaml": asJson(spec),
  };
  expect((await reviewFiles({ after: files, rules: [rule] })).findings).toMatchObject([{ file: "main.tsp", line: 3 }]);
});

describe.skipIf(!hasCorpus)("real changes to a TypeSpec project", () => {
  const reviewOf = async (name: string) => {
    const { review } = await runReview(await sessionFor(`history/arm-hcp-${name}`));
    expect([review.dropped, review.failures, review.unreviewed]).toEqual([[], [], []]);
    return { track: review.track, fresh: review.findings.filter(({ classification }) => classification === "new") };
  };

  test("a property made required is one finding, on its declaration", async () => {
    expect((await reviewOf("make-required")).fresh).toMatchObject([
      { file: expect.stringMatching(/hcpCluster-models\.tsp$/), line: 638, breaking: true },
    ]);
  });

  test("a new version that changes nothing gives nothing new", async () => {
    expect((await reviewOf("new-version")).fresh).toEqual([]);
  });

  test("a change to doc comments takes the fast track and gives nothing new", async () => {
    expect(await reviewOf("docs-only")).toEqual({ track: "fast", fresh: [] });
  });
});
