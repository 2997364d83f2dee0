import { testCases } from "../../../test/support/typespec-tester.ts";
import { vaultById } from "./vault-by-id.ts";

testCases(vaultById, [
  ["a vault's URL", "model A {\nvaultBaseUrl: string;\n}", "vaultBaseUrl: string;"],
  ["a URL that the service reports", "model A { @visibility(Lifecycle.Read) vaultUri: url }"],
  ["a URL beside the id", "model A { keyVaultUri: url; keyVaultResourceId: string }"],
  ["a key's URL", "model A { keyVaultKeyUri: url }"],
]);
