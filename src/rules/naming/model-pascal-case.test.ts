import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { definition } from "../sample.ts";
import { modelPascalCase as rule } from "./model-pascal-case.ts";

test("a name with TypeSpec's namespaces passes", async () => {
  const edits = ["gearBox", "Azure.Core.eTag"].map((name) => ({ at: definition(name), value: {} }));
  expect(await linesFound(rule, ...edits)).toEqual(['"gearBox": {},']);
});
