import { expect, test } from "vitest";
import { findingsOf, linesFound } from "../../../test/support/rule-tester.ts";
import { gear } from "../sample.ts";
import { operationIdNounOnce as rule } from "./operation-id-noun-once.ts";

test("the noun may be part of another one", async () => {
  const edits = [
    { at: gear("get", "operationId"), value: "Gears_GetGearSize" },
    { at: gear("put", "operationId"), value: "Gears_CreateGears" },
  ];
  expect(await linesFound(rule, ...edits)).toEqual(['"operationId": "Gears_CreateGears",']);
});

test("the message quotes the word as it is written", async () => {
  expect(await findingsOf(rule, { at: gear("get", "operationId"), value: "Boxes_GetBoxes" })).toMatchObject([
    { message: expect.stringContaining("repeats `Boxes`") },
  ]);
});
