import { expect, test } from "vitest";
import { linesFound, reviewFiles, sampleWith } from "../../../test/support/rule-tester.ts";
import { gear } from "../sample.ts";
import { putStatusCodes as rule } from "./put-status-codes.ts";

test("a missing 201 is reported on the responses", async () => {
  expect(await linesFound(rule, { at: gear("put", "responses", "201") })).toEqual(['"responses": {']);
});

test("202 in place of 201 is one finding", async () => {
  expect(
    await linesFound(rule, { at: gear("put", "responses", "201") }, { at: gear("put", "responses", "202"), value: {} }),
  ).toEqual(['"202": {},']);
});

test("an error code is left to other rules", async () => {
  expect(await linesFound(rule, { at: gear("put", "responses", "409"), value: {} })).toEqual([]);
});

test("a code that a new operation lacks is a new fault", async () => {
  const [before, after] = [sampleWith({ at: gear("put") }), sampleWith({ at: gear("put", "responses", "201") })];
  const { findings } = await reviewFiles({ before, after, rules: [rule] });
  expect(findings.map(({ classification }) => classification)).toEqual(["new"]);
});
