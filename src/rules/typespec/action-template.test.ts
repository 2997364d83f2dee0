import { testCases } from "../../../test/support/typespec-tester.ts";
import { actionTemplate } from "./action-template.ts";

testCases(actionTemplate, [
  ["a handwritten POST", "@armResourceOperations interface As {\n@post spin(): void;\n}", "@post spin(): void;"],
  ["a POST from a template", "@armResourceOperations interface As { @post spin is ArmProviderActionSync; }"],
  ["a POST that belongs to no resource", "interface As { @post spin(): void; }"],
]);
