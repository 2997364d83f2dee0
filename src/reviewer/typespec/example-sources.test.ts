import { expect, test } from "vitest";
import { asJson, reviewFiles } from "../../../test/support/rule-tester.ts";
import { copiesAgree } from "../../rules/examples/copies-agree.ts";
import { responseEchoesRequest } from "../../rules/examples/response-echoes-request.ts";
import { armSource, versioned } from "../../rules/typespec/sample.ts";

const version = "specs/resource-manager/Contoso.Widgets/stable/2026-01-01";
const copy = `${version}/examples/Get.json`;
const example = (asked: string) => asJson({ parameters: { "api-version": asked }, responses: { 200: {} } });
const get = {
  operationId: "Gears_Get",
  parameters: [{ name: "api-version", in: "query", type: "string" }],
  responses: { 200: { description: "OK" } },
  "x-ms-examples": { Get: { $ref: "./examples/Get.json" } },
};
const spec = asJson({
  swagger: "2.0",
  host: "management.azure.com",
  info: { title: "Widgets", version: "2026-01-01", "x-typespec-generated": [{}] },
  paths: { "/providers/Contoso.Widgets/gears": { get } },
});

const layouts: [string, string, string][] = [
  ["beside `resource-manager`", "specs/Widgets.Management", "examples"],
  ["far from what it emits", "typespec/widgets", "examples"],
  ["with its own `examples-dir`", "specs/Widgets.Management", "docs/examples"],
];

function projectIn(folder: string, examples: string) {
  const options = {
    "emitter-output-dir": "{project-root}/../../specs",
    "output-file": "resource-manager/{service-name}/{version-status}/{version}/widgets.json",
    "examples-dir": `{project-root}/${examples}`,
  };
  const source = `${folder}/${examples}/2026-01-01/Get.json`;
  const before = {
    [`${folder}/tspconfig.yaml`]: asJson({ options: { "@azure-tools/typespec-autorest": options } }),
    [`${folder}/main.tsp`]: armSource(versioned('v1: "2026-01-01"')),
    [`${version}/widgets.json`]: spec,
    [source]: example("2026-01-01"),
    [copy]: example("2026-01-01"),
  };
  const foundAfterEditing = async (...files: string[]) => {
    const after = { ...before, ...Object.fromEntries(files.map((file) => [file, example("2020-01-01")])) };
    const { findings } = await reviewFiles({ before, after, rules: [copiesAgree, responseEchoesRequest] });
    return findings.map(({ rule, file, line, suggestion }) => [rule, file, line, suggestion]);
  };
  return { source, foundAfterEditing };
}

test.each(layouts)("in a project %s, findings go on the source example", async (_, folder, examples) => {
  const { source, foundAfterEditing } = projectIn(folder, examples);
  expect(await foundAfterEditing(source, copy)).toEqual([["EX-PARAM-CONSISTENCY", source, 3, undefined]]);
  expect(await foundAfterEditing(source)).toEqual([["TSP-CONFIG-EXAMPLES", source, 1, undefined]]);
});

test("a copy that was edited by hand keeps its finding, with no suggested edit", async () => {
  const { source, foundAfterEditing } = projectIn("specs/Widgets.Management", "examples");
  expect(await foundAfterEditing(copy)).toEqual([
    ["TSP-CONFIG-EXAMPLES", source, 1, undefined],
    ["EX-PARAM-CONSISTENCY", copy, 3, undefined],
  ]);
});
