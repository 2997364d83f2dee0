import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { parameterNameDescriptive as rule } from "./parameter-name-descriptive.ts";

test("a bare name is one finding, however many paths lie below it", async () => {
  const edits = ["/belts/{id}", "/belts/{id}/links/{linkId}"].map((path) => ({ at: ["paths", path], value: {} }));
  expect(await linesFound(rule, ...edits)).toEqual(['"/belts/{id}": {},']);
});
