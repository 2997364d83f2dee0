import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { widgetPath } from "../sample.ts";
import { secretActionIsAList as rule } from "./secret-action-is-a-list.ts";

const action = (name: string) => ({
  at: ["paths", `${widgetPath}/${name}`, "post", "responses", "200", "schema"],
  value: {},
});

test("it is reported on the path", async () => {
  expect(await linesFound(rule, action("retrieveCredentials"))).toEqual([`"${widgetPath}/retrieveCredentials": {`]);
});

test("listing and changing keys are fine", async () => {
  expect(await linesFound(rule, action("listKeys"), action("regenerateKey"))).toEqual([]);
});
