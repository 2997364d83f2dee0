import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { definition, sampleVersion } from "../sample.ts";
import { modelNameUnique as rule } from "./model-name-unique.ts";

const elsewhere = (Size: object) => ({
  file: `${sampleVersion}/zz.json`,
  value: { swagger: "2.0", info: {}, definitions: { Size } },
});
const here = { at: definition("Size"), value: { type: "string", description: "How big." } };

test("a copy that differs only in wording is the same model", async () => {
  expect(await linesFound(rule, here, elsewhere({ description: "Its size.", type: "string" }))).toEqual([]);
  expect(await linesFound(rule, here, elsewhere({ type: "integer" }))).toEqual(['"Size": {']);
});

test("names that differ only in case clash, even in one file", async () => {
  expect(await linesFound(rule, here, { ...here, at: definition("SIZE") })).toEqual(['"SIZE": {']);
});
