import { expect, test } from "vitest";
import { findingsOf } from "../../../test/support/rule-tester.ts";
import { gear } from "../sample.ts";
import { operationIdForm as rule } from "./operation-id-form.ts";

const severities = async (value?: string) =>
  (await findingsOf(rule, { at: gear("get", "operationId"), value })).map(({ severity }) => severity);

test("a missing id blocks; one without a noun only warns", async () => {
  expect([await severities(), await severities("GetGear"), await severities("Gears_Get")]).toEqual([
    ["blocking"],
    ["warning"],
    [],
  ]);
});
