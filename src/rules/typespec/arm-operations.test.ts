import { testCases } from "../../../test/support/typespec-tester.ts";
import { armOperations } from "./arm-operations.ts";

const provider = "@armProviderNamespace @service\nnamespace A;\n";

testCases(armOperations, [
  ["a provider without it", provider, "namespace A;"],
  ["another name for it", `${provider}interface Permissions extends Legacy.Operations<L, E> {}`],
  [
    "a suppression",
    `#suppress "@azure-tools/typespec-azure-resource-manager/missing-operations-endpoint" "Elsewhere."\n${provider}`,
  ],
]);
