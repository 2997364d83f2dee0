import { testCases } from "../../../test/support/typespec-tester.ts";
import { sizedInteger } from "./sized-integer.ts";

testCases(sizedInteger, [
  ["an array of them", "model A {\na: integer[];\n}", "a: integer[];"],
  ["a scalar built on it", "scalar Teeth extends integer;"],
]);
