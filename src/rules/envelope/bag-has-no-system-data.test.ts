import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { property } from "../sample.ts";
import { bagHasNoSystemData as rule } from "./bag-has-no-system-data.ts";

const field = (name: string, readOnly = true) => ({ at: property("GearProperties", name), value: { readOnly } });

test("who last changed it is reported", async () => {
  expect(await linesFound(rule, field("lastModifiedBy"))).toEqual(['"lastModifiedBy": {']);
});

test("the time of something else is fine", async () => {
  expect(await linesFound(rule, field("backupCreatedAt"))).toEqual([]);
});

test("what the client sets is not the service's record", async () => {
  expect(await linesFound(rule, field("createdBy", false))).toEqual([]);
});
