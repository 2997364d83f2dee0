import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gear } from "../sample.ts";
import { operationIdNounNotModel as rule } from "./operation-id-noun-not-model.ts";

test("one noun is one finding", async () => {
  const edits = ["get", "put"].map((method) => ({ at: gear(method, "operationId"), value: `Gear_${method}` }));
  expect(await linesFound(rule, ...edits)).toEqual(['"operationId": "Gear_get",']);
});
