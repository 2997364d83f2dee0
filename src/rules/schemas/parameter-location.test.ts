import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { parameterLocation as rule } from "./parameter-location.ts";

test("the subscription belongs to the client anyway", async () => {
  const edits = ["subscriptionId", "filter"].map((name) => ({ at: ["parameters", name], value: { name } }));
  expect(await linesFound(rule, ...edits)).toEqual(['"filter": {']);
});
