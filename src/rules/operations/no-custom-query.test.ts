import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { widgetPath } from "../sample.ts";
import { noCustomQuery as rule } from "./no-custom-query.ts";

const listTakes = (name: string) => ({
  at: ["paths", `${widgetPath}/gears`, "get", "parameters", "4"],
  value: { name, in: "query", type: "string" },
});

test("a list's own filter is reported", async () => {
  expect(await linesFound(rule, listTakes("color"))).toEqual(["{"]);
});

test("an OData option is fine on a list", async () => {
  expect(await linesFound(rule, listTakes("$skipToken"))).toEqual([]);
});
