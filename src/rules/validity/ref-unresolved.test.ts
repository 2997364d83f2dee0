import { expect, test } from "vitest";
import { findingsOf } from "../../../test/support/rule-tester.ts";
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
