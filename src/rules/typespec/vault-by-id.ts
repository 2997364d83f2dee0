import { code } from "../../api/phrases.ts";
import type { Project } from "../../api/typespec/project.ts";
import type { Declaration } from "../../source/typespec.ts";
import { declarationRule } from "./declaration-rule.ts";
import { propertyExample } from "./sample.ts";
import { textOf } from "./sources.ts";
import { docOf, isReadOnly } from "./strings.ts";

/** The address of a vault itself, not of a key or a secret in it. */
export const isVaultAddress = (declaration: Declaration, project: Project) =>
  declaration.kind === "property" &&
  /^(\w*[kK]eyVault|vault)(Base)?Ur[il]$/.test(declaration.name) &&
  /^(string|url)$/.test(declaration.type?.name ?? "") &&
  !isReadOnly(project, declaration) &&
  !/\b(secret|key) (identifier|ur[il])/i.test(docOf(project, declaration)) &&
  !declaration.parent?.members.some(({ name }) => /vault(Resource|Arm)?Id$/i.test(name));

export const vaultById = declarationRule({
  id: "TSP-VAULT-BY-ID",
  title: "A key vault is named by its resource id",
  statement:
    "A client names a key vault by its resource id, not by its URL, so that Resource Manager can check the caller's access to it.",
  fix: 'Use `armResourceIdentifier<[{ type: "Microsoft.KeyVault/vaults" }]>`.',
  severity: "warning",
  category: "security",
  perspective: "security",
  heuristic: true,
  example: propertyExample(
    "keyVaultUri?: url;",
    'keyVaultId?: armResourceIdentifier<[{ type: "Microsoft.KeyVault/vaults" }]>;',
  ),
  judge(declaration, project) {
    if (!isVaultAddress(declaration, project)) return undefined;
    const because = declaration.parent && textOf(project, declaration.parent);
    return { because, message: `${code(declaration.name)} names a key vault by its address.` };
  },
});
