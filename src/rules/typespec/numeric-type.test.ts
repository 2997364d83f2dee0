import { testCases } from "../../../test/support/typespec-tester.ts";
import { numericType } from "./numeric-type.ts";

testCases(numericType, [
  ["a size", "model A {\nsizeInGB: string;\n}", "sizeInGB: string;"],
  ["a count that can be a word", "model A { /** A number, or unlimited. */ count: string }"],
  ["an account", "model A { account: string }"],
]);
