import { expect, test } from "vitest";
import { reviewFiles } from "../../../test/support/rule-tester.ts";
import { projectWith } from "../../../test/support/typespec-tester.ts";
import { rawExtensionRules } from "./raw-extensions.ts";

test.each([
  ['@OpenAPI.extension("x-ms-secret", true) model A {}', ["TSP-EXT-SECRET"]],
  ['op a(): void;\n@@extension(a, "x-ms-long-running-operation-options", #{});', ["TSP-EXT-LRO"]],
  ['@extension("x-ms-skip-url-encoding", true) model A {}', []],
  ['// @extension("x-ms-secret", true)\nmodel A {}', []],
])("%j breaks %j", async (source, ids) => {
  const { findings } = await reviewFiles({ after: projectWith(source), rules: rawExtensionRules });
  expect(findings.map(({ rule }) => rule)).toEqual(ids);
});
