import type { Node } from "../../api/node.ts";
import { code } from "../../api/phrases.ts";
import type { Spec } from "../../api/spec.ts";
import type { Rule } from "../rule.ts";

function faultOf({ root, operations }: Spec): { at: Node; message: string } | undefined {
  const scheme = root.at("securityDefinitions", "azure_auth").resolve();
  if (!scheme) return undefined;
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
  const scope = scheme.get("scopes").resolve()?.get("user_impersonation");
  return !scope || scope.exists
    ? undefined
    : { at: scope, message: "`azure_auth` lacks the scope `user_impersonation`." };
}

const authorizationUrl = "https://login.microsoftonline.com/common/oauth2/authorize";

export const azureAuth: Rule = {
  id: "SECURITY-AZURE-AUTH",
  title: "Sign-in is by Microsoft Entra ID",
  statement:
    "A Resource Manager spec defines `azure_auth` as the implicit OAuth2 flow of Microsoft Entra ID, with the scope `user_impersonation`.",
  fix: "Define `azure_auth` under `securityDefinitions`, and require it once, in the top-level `security`.",
  severity: "blocking",
  category: "security",
  perspective: "security",
  profile: "arm",
  lintDiff: ["SecurityDefinitionsStructure"],
  example: [{ at: ["securityDefinitions", "azure_auth", "flow"], bad: "password", good: "implicit" }],
  check(api, report) {
    for (const spec of api.specs.filter(({ dialect }) => dialect === "2.0")) {
      const fault = faultOf(spec);
      if (fault) report({ ...fault, because: fault.at.exists ? undefined : spec.operations[0]?.node });
    }
  },
};
