import { expect, test } from "vitest";
import { findingsOf } from "../../../test/support/rule-tester.ts";
import { findingsIn, plainSpec } from "../../../test/support/schema-tester.ts";
import { property } from "../sample.ts";
import { refUnresolved } from "./ref-unresolved.ts";

test.each([
  ["../node_modules/@shop/models/color.json", 0],
  ["../modules/@shop/models/color.json", 1],
])("the missing file %s gives %i findings", async ($ref, count) => {
  expect(await findingsOf(refUnresolved, { at: property("WidgetProperties", "color"), value: { $ref } })).toHaveLength(
    count,
  );
});

test.each([
  ["3.1.0", "#/$defs/color", 0],
  ["3.1.0", "size", 0],
  ["3.1.0", "#/$defs/colour", 1],
  ["3.0.3", "#/$defs/color", 1],
])("in %s, %s under an `$id` gives %i findings", async (version, $ref, count) => {
  const Pet = { $id: "https://example.com/pet", properties: { a: { $ref } }, $defs: { color: {} } };
  expect(await findingsIn(refUnresolved, plainSpec({ components: { schemas: { Pet } } }, version))).toHaveLength(count);
});
