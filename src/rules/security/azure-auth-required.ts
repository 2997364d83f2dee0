import { wholeValueOf } from "../../api/fact.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";

export const azureAuthRequired: Rule = {
  id: "SECURITY-AUTH-REQUIRED",
  title: "Every operation requires sign-in",
  statement:
    "A Resource Manager spec that defines `azure_auth` has a security requirement for every operation, or SDKs call it without a token.",
  fix: "Require `azure_auth` once, in the top-level `security`.",
  severity: "blocking",
  category: "security",
  perspective: "security",
  profile: "arm",
  example: [{ at: ["security"], good: [{ azure_auth: ["user_impersonation"] }] }],
  check(api, report) {
    for (const operation of api.operations) {
      const { root } = operation.spec;
      const [scheme, own] = [root.at("securityDefinitions", "azure_auth"), operation.node.get("security")];
      const security = own.exists ? own : root.get("security");
      if (!scheme.exists || security.children().some((requirement) => requirement.children().length > 0)) continue;
      report({
        at: security.exists ? security : scheme,
        deciding: security.exists ? wholeValueOf(security) : security,
        because: [own, scheme, operation.node],
        message: `\`azure_auth\` is defined, but ${code(operation.label)} does not require it.`,
        operations: [operation],
      });
    }
  },
};
