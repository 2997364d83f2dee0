import { expect, test } from "vitest";
import { described, flaggedAmong } from "../../../test/support/schema-tester.ts";
import { quantityHasUnit as rule } from "./quantity-has-unit.ts";

test("the unit may be in the name or the description, and a duration string has its own", async () => {
  const properties = {
    delay: described("How long to wait.", "integer"),
    delayInSeconds: described("How long to wait.", "integer"),
    diskSize: described("At most 64GB.", "integer"),
    timeout: described("How long to wait."),
  };
  expect(await flaggedAmong(rule, properties)).toEqual(["delay"]);
});
