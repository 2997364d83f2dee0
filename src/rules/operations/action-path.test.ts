import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { widgetPath } from "../sample.ts";
import { actionPath as rule } from "./action-path.ts";

const postAt = (path: string) => ({ at: ["paths", path, "post"], value: { operationId: "Gears_Turn" } });

test("an action on a whole collection is reported", async () => {
  expect(await linesFound(rule, postAt(`${widgetPath}/gears/turn`))).toEqual(['"post": {']);
});

test("an action of the provider is fine", async () => {
  expect(await linesFound(rule, postAt("/providers/Contoso.Widgets/turn"))).toEqual([]);
});

test("an action of a singleton is fine", async () => {
  expect(await linesFound(rule, postAt(`${widgetPath}/gears/default/turn`))).toEqual([]);
});
