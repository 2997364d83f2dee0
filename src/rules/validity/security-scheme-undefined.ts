import { code } from "../../api/phrases.ts";
import { isObject } from "../../source/json.ts";
import type { Rule } from "../rule.ts";
import { widget } from "../sample.ts";

export const securitySchemeUndefined: Rule = {
  id: "SECURITY-SCHEME-UNDEFINED",
  title: "Security requirements name defined schemes",
  statement: "Each name in a `security` requirement is a security scheme that the spec defines.",
  fix: "Define the scheme, or correct its name.",
  severity: "blocking",
  category: "validity",
  perspective: "security",
  profile: "any",
  example: [
    { at: widget("get", "security"), bad: [{ azureAuth: [] }], good: [{ azure_auth: ["user_impersonation"] }] },
  ],
  check(api, report) {
    for (const { root, dialect, operations } of api.specs) {
      const owner = dialect === "2.0" ? root : root.get("components").resolve();
      const schemes = owner?.get(dialect === "2.0" ? "securityDefinitions" : "securitySchemes").resolve();
      if (!schemes) continue;
      const requirements = [root, ...operations.map(({ node }) => node)].flatMap((node) =>
        node.get("security").children(),
      );
      for (const use of requirements.flatMap((one) => (isObject(one.value) && !one.ref ? one.children() : []))) {
        // Since 3.2 the name may be the address of a scheme.
        if (schemes.has(use.key) || /[#/]/.test(use.key)) continue;
        report({
          at: use,
          deciding: schemes.get(use.key),
          element: `scheme ${use.key}`,
          message: `The security scheme ${code(use.key)} is not defined.`,
        });
      }
    }
  },
};
