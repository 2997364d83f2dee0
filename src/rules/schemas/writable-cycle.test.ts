import { expect, test } from "vitest";
import { flaggedAmong } from "../../../test/support/schema-tester.ts";
import { model } from "../sample.ts";
import { writableCycle as rule } from "./writable-cycle.ts";

test("a cycle through an array counts; a read-only one does not", async () => {
  const properties = {
    parts: { items: model("WidgetProperties") },
    origin: { ...model("Widget"), readOnly: true },
    gear: model("Gear"),
  };
  expect(await flaggedAmong(rule, properties)).toEqual(["parts"]);
});
