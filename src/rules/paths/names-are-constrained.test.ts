import { expect, test } from "vitest";
import { findingsOf, linesFound } from "../../../test/support/rule-tester.ts";
import { gear, providerPath } from "../sample.ts";
import { namesAreConstrained as rule } from "./names-are-constrained.ts";

const noPattern = { at: ["parameters", "GearName", "pattern"] };

test("it is reported where the parameter is declared", async () => {
  expect(await linesFound(rule, noPattern)).toEqual(['"GearName": {']);
});

test("a list of names is a constraint", async () => {
  expect(await linesFound(rule, noPattern, { at: ["parameters", "GearName", "enum"], value: ["default"] })).toEqual([]);
});

test("a name that is only read by is asked for another reason, since no deployment sends it", async () => {
  expect(await findingsOf(rule, noPattern, { at: gear("put") })).toMatchObject([{ quote: rule.lesser }]);
});

test.each(["reports/{reportId}", "operationResults/{resultName}", "locations/{locationName}"])(
  "%s needs none",
  async (end) => {
    const parameters = [{ name: /{(.*)}/.exec(end)?.[1], in: "path", type: "string" }];
    expect(await linesFound(rule, { at: ["paths", `${providerPath}/${end}`, "get"], value: { parameters } })).toEqual(
      [],
    );
  },
);
