import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { generated } from "../../../test/support/schema-tester.ts";
import { gear } from "../sample.ts";
import { putDescription as rule } from "./put-description.ts";

const saying = (value: string) => ({ at: gear("put", "description"), value });

test("a later sentence may tell of replacing, and TypeSpec's stock text is not the author's", async () => {
  expect(await linesFound(rule, saying("Create a Gear"))).toHaveLength(1);
  expect(await linesFound(rule, saying("Creates a gear. An existing one is overwritten."))).toEqual([]);
  expect(await linesFound(rule, saying("Create a Gear"), generated)).toEqual([]);
});
