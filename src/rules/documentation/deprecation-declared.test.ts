import { expect, test } from "vitest";
import { described, flaggedAmong, messagesOnModels } from "../../../test/support/schema-tester.ts";
import { deprecationDeclared as rule } from "./deprecation-declared.ts";

test("a schema can be marked in OpenAPI 3; talk of other deprecated things does not count", async () => {
  const schemas = {
    Old: described("**Deprecated.** Use New."),
    Marked: { ...described("Deprecated."), deprecated: true },
    New: described("Replaces the deprecated Old."),
    Flag: described("Says whether this field is deprecated or not."),
    Listing: described("Deprecated versions of the product."),
  };
  expect(await messagesOnModels(rule, schemas)).toEqual(["`Old` is described as deprecated, but is not marked so."]);
});

test("Swagger has no way to mark a property", async () => {
  expect(await flaggedAmong(rule, { old: described("Deprecated.") })).toEqual([]);
});
