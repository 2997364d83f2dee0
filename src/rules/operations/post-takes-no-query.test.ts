import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { widgetPath } from "../sample.ts";
import { postTakesNoQuery as rule } from "./post-takes-no-query.ts";

const takes = (value: unknown) => ({ at: ["paths", `${widgetPath}/restart`, "post", "parameters", "4"], value });

test("a shared parameter is reported where it is used", async () => {
  expect(
    await linesFound(
      rule,
      { at: ["parameters", "Force"], value: { name: "force", in: "query" } },
      takes({ $ref: "#/parameters/Force" }),
    ),
  ).toEqual(["{"]);
});

test("a header is fine", async () => {
  expect(await linesFound(rule, takes({ name: "If-Match", in: "header" }))).toEqual([]);
});
