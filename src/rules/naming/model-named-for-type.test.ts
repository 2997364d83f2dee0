import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { definition, gear, model } from "../sample.ts";
import { modelNamedForType as rule } from "./model-named-for-type.ts";

const named = (name: string) =>
  linesFound(
    rule,
    { at: definition(name), value: { type: "object" } },
    { at: gear("get", "responses", "200", "schema"), value: model(name) },
  );

test("a prefix or a suffix is fine", async () => {
  expect([await named("WidgetGearResource"), await named("Cog")]).toEqual([[], ['"Cog": {']]);
});
