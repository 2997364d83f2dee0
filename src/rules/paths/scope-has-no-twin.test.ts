import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { widgetPath } from "../sample.ts";
import { scopeHasNoTwin as rule } from "./scope-has-no-twin.ts";

const scoped = (end: string) => ({ at: ["paths", `/{scope}/providers/Contoso.Widgets/${end}`, "get"], value: {} });

test("the explicit path is reported, whatever its names are called", async () => {
  expect(await linesFound(rule, scoped("widgets/{name}"))).toEqual([`"${widgetPath}": {`]);
});

test("the tenant is not a scope that a variable covers", async () => {
  expect(await linesFound(rule, scoped("operations"))).toEqual([]);
});
