import { testCases } from "../../../test/support/typespec-tester.ts";
import { openUnion } from "./open-union.ts";
import { versioned } from "./sample.ts";

testCases(openUnion, [
  ["a closed union", 'union Cut {\n"Spur", Bevel: "Bevel" }', "union Cut {"],
  ["the versions", versioned('v1: "2026-01-01"')],
  ["numbers", "enum Size { Small: 1 }"],
  ["a union of models", "union Part { Gear, Axle }"],
]);
