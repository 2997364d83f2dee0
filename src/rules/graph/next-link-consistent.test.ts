import { expect, test } from "vitest";
import { remarksOf } from "../../../test/support/path-tester.ts";
import { property, widgetPath } from "../sample.ts";
import { nextLinkConsistent as rule } from "./next-link-consistent.ts";

const pagesBy = (value: string | null) => ({
  at: ["paths", `${widgetPath}/gears`, "get", "x-ms-pageable", "nextLinkName"],
  value,
});

test("only the list that differs from the rest is reported", async () => {
  const link = { at: property("GearList", "more"), value: { type: "string" } };
  expect(await remarksOf(rule, pagesBy("more"), link)).toEqual([expect.stringMatching(/^"nextLinkName": "more"/)]);
});

test.each([null, "misspelt"])("a single page, or a name that the response lacks, is not: %s", async (name) => {
  expect(await remarksOf(rule, pagesBy(name))).toEqual([]);
});
