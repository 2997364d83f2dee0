import { expect, test } from "vitest";
import { described, flaggedAmong } from "../../../test/support/schema-tester.ts";
import { defaultIsDeclared as rule } from "./default-is-declared.ts";

test("only a constant default of a writable property counts", async () => {
  const properties = {
    constant: described("The default is true.", "boolean"),
    computed: described("Defaults to the number of gears.", "integer"),
    conditional: described("Defaults to 1 for small widgets, else to 2.", "integer"),
    reported: { ...described("Defaults to 1.", "integer"), readOnly: true },
  };
  expect(await flaggedAmong(rule, properties)).toEqual(["constant"]);
});
