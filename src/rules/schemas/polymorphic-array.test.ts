import { expect, test } from "vitest";
import { flaggedAmong } from "../../../test/support/schema-tester.ts";
import { definition, model } from "../sample.ts";
import { polymorphicArray as rule } from "./polymorphic-array.ts";

test("an array that cannot be updated, or that holds one variant, is fine", async () => {
  const drives = { items: model("Drive") };
  const properties = {
    drives,
    fixed: { ...drives, "x-ms-mutability": ["create", "read"] },
    belts: { items: model("Belt") },
  };
  const models = [
    { at: definition("Drive"), value: { discriminator: "kind" } },
    { at: definition("Belt"), value: { allOf: [model("Drive")] } },
  ];
  expect(await flaggedAmong(rule, properties, ...models)).toEqual(["drives"]);
});
