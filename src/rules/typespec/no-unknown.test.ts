import { testCases } from "../../../test/support/typespec-tester.ts";
import { noUnknown } from "./no-unknown.ts";

testCases(noUnknown, [
  ["an array of it", "model A {\na: Array<unknown>;\n}", "a: Array<unknown>;"],
  [
    "what is suppressed",
    'model A {\n#suppress "@azure-tools/typespec-azure-core/no-unknown" "Any JSON."\na: unknown }',
  ],
  ["another suppression", 'model A {\n#suppress "other" "Any JSON."\na: unknown }', "a: unknown }"],
]);
