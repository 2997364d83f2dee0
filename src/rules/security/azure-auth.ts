import { wholeValueOf } from "../../api/fact.ts";
import type { Node } from "../../api/node.ts";
import type { Spec } from "../../api/spec.ts";
import { code } from "../phrases.ts";
import type { Rule } from "../rule.ts";

function faultOf({ root, operations }: Spec): { at: Node; message: string } | undefined {
  const scheme = root.at("securityDefinitions", "azure_auth");
  if (!scheme.exists) {
    // A requirement that names it is SECURITY-SCHEME-UNDEFINED's to report.
    const isNamed = root
      .get("security")
      .children()
      .some((requirement) => requirement.has("azure_auth"));
    return operations.length === 0 || isNamed
      ? undefined
      : { at: scheme, message: "This spec does not define `azure_auth`." };
  }
  const expected = { type: "oauth2", flow: "implicit", authorizationUrl };
  for (const [key, value] of Object.entries(expected)) {
    const at = scheme.get(key);
    if (at.text !== value) return { at, message: `The ${code(key)} of \`azure_auth\` must be ${code(value)}.` };
  }
  const scope = scheme.at("scopes", "user_impersonation");
  return scope.exists ? undefined : { at: scope, message: "`azure_auth` lacks the scope `user_impersonation`." };
}

const authorizationUrl = "https://login.microsoftonline.com/common/oauth2/authorize";

export const azureAuth: Rule = {
  id: "SECURITY-AZURE-AUTH",
  title: "Every operation is behind Microsoft Entra ID",
  statement:
    "A Resource Manager spec defines `azure_auth` as the implicit OAuth2 flow of Microsoft Entra ID, with the scope `user_impersonation`, and requires it of every operation.",
  fix: "Define `azure_auth` under `securityDefinitions`, and require it once, in the top-level `security`.",
  severity: "blocking",
  category: "security",
  perspective: "security",
  profile: "arm",
  lintDiff: ["SecurityDefinitionsStructure"],
  example: [{ at: ["security"], good: [{ azure_auth: ["user_impersonation"] }] }],
  check(api, report) {
    for (const spec of api.specs.filter(({ dialect }) => dialect === "2.0")) {
      const fault = faultOf(spec);
      if (fault) report({ ...fault, because: fault.at.exists ? undefined : spec.operations[0]?.node });
      if (!spec.root.at("securityDefinitions", "azure_auth").exists) continue;
      for (const operation of spec.operations) {
        const own = operation.node.get("security");
        const security = own.exists ? own : spec.root.get("security");
        // Another scheme's name, defined or not, is a different matter from none at all.
        if (security.children().some((requirement) => requirement.children().length > 0)) continue;
        report({
          at: security.exists ? security : spec.root.at("securityDefinitions", "azure_auth"),
          deciding: security.exists ? wholeValueOf(security) : security,
          because: [own, operation.node],
          message: `\`azure_auth\` is defined, but ${code(operation.label)} does not require it.`,
          operations: [operation],
        });
      }
    }
  },
};
