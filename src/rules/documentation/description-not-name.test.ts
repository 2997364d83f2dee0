import { expect, test } from "vitest";
import { described, flaggedAmong } from "../../../test/support/schema-tester.ts";
import { descriptionNotName as rule } from "./description-not-name.ts";

test("case, spaces and full stops add nothing, but another word does", async () => {
  const properties = { maxSpeed: described("Max speed."), minSpeed: described("Min speed in rpm.") };
  expect(await flaggedAmong(rule, properties)).toEqual(['"description": "Max speed."']);
});
