import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gear, model } from "../sample.ts";
import { deleteTakesNoBody as rule } from "./delete-takes-no-body.ts";

test("a body is found behind a reference", async () => {
  expect(
    await linesFound(
      rule,
      { at: ["parameters", "Body"], value: { name: "body", in: "body", schema: model("Gear") } },
      { at: gear("delete", "parameters", "5"), value: { $ref: "#/parameters/Body" } },
    ),
  ).toEqual(["{"]);
});

test("a header is not a body", async () => {
  expect(
    await linesFound(rule, {
      at: gear("delete", "parameters", "5"),
      value: { name: "If-Match", in: "header", type: "string" },
    }),
  ).toEqual([]);
});
