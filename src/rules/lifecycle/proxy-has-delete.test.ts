import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { commonType, definition, gear, gearPath, model } from "../sample.ts";
import { proxyHasDelete as rule } from "./proxy-has-delete.ts";

test("it is reported on the path", async () => {
  expect(await linesFound(rule, { at: gear("delete") })).toEqual([`"${gearPath}": {`]);
});

test("a child that only shows its parent's location needs one too", async () => {
  const located = { at: definition("Gear", "allOf"), value: [commonType("TrackedResource")] };
  const body = { name: "body", in: "body", required: true, schema: model("GearProperties") };
  const edits = [located, { at: gear("put", "parameters"), value: [body] }, { at: gear("delete") }];
  expect(await linesFound(rule, ...edits)).toEqual([`"${gearPath}": {`]);
});

test("a singleton lives as long as its parent", async () => {
  expect(
    await linesFound(rule, { at: gear("delete") }, { at: ["parameters", "GearName", "enum"], value: ["default"] }),
  ).toEqual([]);
});

test("what is only read need not be deletable", async () => {
  expect(await linesFound(rule, { at: gear("delete") }, { at: gear("put") })).toEqual([]);
});
