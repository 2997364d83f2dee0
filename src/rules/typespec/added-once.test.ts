import { testCases } from "../../../test/support/typespec-tester.ts";
import { addedOnce } from "./added-once.ts";

testCases(addedOnce, [
  ["the second one", "@added(V.a)\n@added(V.b)\nmodel A {}", "@added(V.b)"],
  ["what comes back after a removal", "@added(V.a) @removed(V.b) @added(V.c) model A {}"],
]);
