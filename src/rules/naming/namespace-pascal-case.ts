import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";

const listing = (namespace: string) => ["paths", `/providers/${namespace}/sizes`];

export const namespacePascalCase: Rule = {
  id: "NAMESPACE-PASCAL-CASE",
  title: "A provider's namespace is PascalCase",
  statement:
    "Each part of the provider namespace in a path starts with a capital and has only letters and digits, as in `Microsoft.KeyVault`.",
  fix: "Write the namespace as it is registered.",
  severity: "blocking",
  category: "naming",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  lintDiff: ["PathResourceProviderNamePascalCase"],
  example: [
    { at: listing("contoso.widgets"), bad: {} },
    { at: listing("Contoso.Widgets"), good: {} },
  ],
  check(api, report) {
    for (const at of api.specs.flatMap(({ paths }) => paths)) {
      const namespace = /^.*\/providers\/([^/{?]+)/.exec(at.key)?.[1];
      if (!namespace || /^[A-Z][A-Za-z\d]*(\.[A-Z][A-Za-z\d]*)*$/.test(namespace)) continue;
      report({ at, element: `namespace ${namespace}`, message: `The namespace ${code(namespace)} is not PascalCase.` });
    }
  },
};
