import { namesRule } from "../../lintdiff/names.ts";
import type { Suppression } from "../../source/suppressions.ts";
import type { Rule } from "../rule.ts";
import { beyond, historiesOf, newInputsOf } from "./continuity.ts";
import { about, described, shortCodeOf, suppressionRule } from "./entries.ts";
import { readmeExample, soundEntry } from "./sample.ts";

const securityRules = [
  "secret-prop",
  "security-definition-missing",
  "auth-required",
  "XMSSecretInResponse",
  "SecurityDefinitionsStructure",
];

export const isOfSecurity = (suppression: Suppression) => namesRule(shortCodeOf(suppression), ...securityRules);

/** Those rules go by names, so they are often wrong; whether they are here is for a person to say. */
const deniesSecret = (reason: string) =>
  /(\bnot|n't) (\w+ ){0,3}(secrets?|sensitive|credentials?|passwords?)\b|\bfalse positive\b|\bpublic key\b/i.test(
    reason,
  );

export const notOfSecurity: Rule = {
  id: "SUPPRESS-SECURITY",
  title: "Security rules are not newly suppressed",
  statement:
    "A change does not suppress a rule about secrets or authentication, nor carry such a suppression to another API version, without a security review.",
  fix: "Mark the secret or declare the authentication, and remove the suppression. If the rule is wrong here, ask a maintainer to waive this finding.",
  severity: "blocking",
  lesser:
    "A new suppression that calls a rule about secrets or authentication mistaken should be confirmed by a reviewer.",
  ...suppressionRule,
  perspective: "security",
  example: readmeExample({ ...soundEntry, code: "XMSSecretInResponse", reason: "The portal shows this password." }),
  async checkChange(change, report) {
    for (const { before, after } of await historiesOf(change)) {
      for (const suppression of after.filter(isOfSecurity)) {
        const added = beyond(suppression, before);
        if (!added && newInputsOf(suppression, before).length === 0) continue;
        const denied = deniesSecret(suppression.reason);
        report({
          ...about(added ?? suppression),
          message: `The ${described(added ?? suppression)} turns off a security rule${added ? "" : " for more files than before"}.${denied ? " Its reason says that the rule is wrong here, which a reviewer should confirm." : ""}`,
          ...(denied && { lesser: true }),
        });
      }
    }
  },
};
