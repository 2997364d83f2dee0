import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gear } from "../sample.ts";
import { operationIdVerb as rule } from "./operation-id-verb.ts";

test("a verb may go on after the standard word", async () => {
  const edits = [
    { at: gear("get", "operationId"), value: "Gears_Fetch" },
    { at: gear("put", "operationId"), value: "Gears_CreateOrReplace" },
  ];
  expect(await linesFound(rule, ...edits)).toEqual(['"operationId": "Gears_Fetch",']);
});

test("checks and purges keep their customary verbs", async () => {
  const edits = [
    { at: gear("get", "operationId"), value: "Gears_CheckAvailability" },
    { at: gear("delete", "operationId"), value: "Gears_Purge" },
  ];
  expect(await linesFound(rule, ...edits)).toEqual([]);
});
