import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { pollingQuery as rule } from "./polling-query.ts";

const takes = (name: string) => ({
  at: ["paths", "/providers/Contoso.Widgets/operationResults/{id}", "get", "parameters"],
  value: [{ name, in: "query" }],
});

test("it is reported on the parameter", async () => {
  expect(await linesFound(rule, takes("s"))).toEqual(["{"]);
});

test("a longer name is fine", async () => {
  expect(await linesFound(rule, takes("state"))).toEqual([]);
});
