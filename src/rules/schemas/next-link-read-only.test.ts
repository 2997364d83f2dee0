import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { generated } from "../../../test/support/schema-tester.ts";
import { property } from "../sample.ts";
import { nextLinkReadOnly as rule } from "./next-link-read-only.ts";

test("a writable link is reported, unless TypeSpec emitted it", async () => {
  const edit = { at: property("GearList", "nextLink", "readOnly"), value: false };
  expect(await linesFound(rule, edit)).toEqual(['"nextLink": {']);
  expect(await linesFound(rule, edit, generated)).toEqual([]);
});
