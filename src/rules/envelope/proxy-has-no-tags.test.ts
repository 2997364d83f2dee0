import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { definition, model, property } from "../sample.ts";
import { proxyHasNoTags as rule } from "./proxy-has-no-tags.ts";

const tags = { at: property("Gear", "tags"), value: {} };

test("it is reported on the tags", async () => {
  expect(await linesFound(rule, tags)).toEqual(['"tags": {}']);
});

test("a resource with an optional location is not plainly a proxy", async () => {
  expect(await linesFound(rule, tags, { at: property("Gear", "location"), value: {} })).toEqual([]);
});

test("a base that leads nowhere may have the location", async () => {
  expect(await linesFound(rule, tags, { at: definition("Gear", "allOf"), value: [model("Gone")] })).toEqual([]);
});
