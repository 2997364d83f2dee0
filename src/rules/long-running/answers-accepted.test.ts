import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { widget } from "../sample.ts";
import { deleteAnswersAccepted, patchAnswersAccepted } from "./answers-accepted.ts";

test("a missing 202 is reported on the responses", async () => {
  expect(await linesFound(deleteAnswersAccepted, { at: widget("delete", "responses", "202") })).toEqual([
    '"responses": {',
  ]);
});

test("a synchronous PATCH needs none", async () => {
  expect(
    await linesFound(patchAnswersAccepted, { at: widget("patch", "x-ms-long-running-operation"), value: false }),
  ).toEqual([]);
});
