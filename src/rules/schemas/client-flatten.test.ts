import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { generated } from "../../../test/support/schema-tester.ts";
import { property } from "../sample.ts";
import { clientFlatten as rule } from "./client-flatten.ts";

const flatten = (value: boolean) => ({ at: property("Gear", "properties", "x-ms-client-flatten"), value });

test("only flattening that an author chose is reported", async () => {
  expect(await linesFound(rule, flatten(true))).toEqual(['"x-ms-client-flatten": true']);
  expect(await linesFound(rule, flatten(true), generated)).toEqual([]);
  expect(await linesFound(rule, flatten(false))).toEqual([]);
});
