import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gearPath } from "../sample.ts";
import { resultsOutliveTheResource as rule } from "./results-outlive-the-resource.ts";

const resultsAt = (path: string) => ({ at: ["paths", `${path}/operationResults/{id}`, "get"], value: {} });

test("results under a child resource are reported", async () => {
  expect(await linesFound(rule, resultsAt(gearPath))).toEqual([`"${gearPath}/operationResults/{id}": {`]);
});

test("a location is not a resource", async () => {
  expect(await linesFound(rule, resultsAt("/providers/Contoso.Widgets/locations/{location}"))).toEqual([]);
});
