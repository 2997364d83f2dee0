import { canUpdate, putFields, settable } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import { isMarkedSecret } from "../../api/secret-names.ts";
import { travelsIn } from "../../api/visibility.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

const fixedForGood =
  /\b(?:cannot|can't|can not) be (?:changed|updated|modified) (?:after|once) (?:\w+ ){0,4}?(?:creat\w+|set)\b|\bcan only be (?:set|specified) (?:at|during|on) (?:\w+ ){0,2}?creat|\bthis (?:field|property|value) is immutable\.|(?:^|\. )immutable\./i;
const size = { type: "string", description: "Cannot be changed after creation." };

export const createOnly: Rule = {
  id: "CREATE-ONLY-MUTABILITY",
  title: "What cannot change says so",
  statement:
    "A property of a PUT body that is described as fixed at creation has `x-ms-mutability: [create, read]`, so that tools know that changing it means replacing the resource.",
  fix: 'Add `"x-ms-mutability": ["create", "read"]`.',
  severity: "blocking",
  category: "schemas",
  perspective: "operations",
  profile: "arm",
  heuristic: true,
  example: [
    { at: property("WidgetProperties", "size"), bad: size, good: { ...size, "x-ms-mutability": ["create", "read"] } },
  ],
  check(api, report) {
    for (const { name, node, schema, says, description, step } of putFields(api)) {
      if (name === "location" || !fixedForGood.test(says) || !canUpdate(step)) continue;
      // The mutability of what is never returned is OAPI027's to report.
      if (!travelsIn("response", schema) && !isMarkedSecret(schema)) continue;
      report({
        at: node,
        deciding: schema.fact("x-ms-mutability"),
        because: [description, settable(step)],
        edits: [{ at: node.get("x-ms-mutability"), value: ["create", "read"] }],
        message: `${code(name)} is described as fixed at creation, but is declared as updatable.`,
      });
    }
  },
};
