import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gear, widgetPath } from "../sample.ts";
import { pointGetHasNoQuery as rule } from "./point-get-has-no-query.ts";

const filter = { name: "$filter", in: "query", type: "string" };

test("a parameter of the whole path counts", async () => {
  expect(await linesFound(rule, { at: gear("parameters"), value: [filter] })).toEqual(["{"]);
});

test("a list may take one", async () => {
  expect(
    await linesFound(rule, { at: ["paths", `${widgetPath}/gears`, "get", "parameters", "4"], value: filter }),
  ).toEqual([]);
});
