import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { exposedFields } from "./secret-signals.ts";

const password = { type: "string", format: "password", "x-ms-mutability": ["create", "update"] };

export const passwordIsAnnotated: Rule = {
  id: "WHATIF-003",
  title: "A password is annotated for Resource Manager too",
  statement:
    "A property that a request carries with `format: password` also has `x-ms-secret: true`. What-If goes by that annotation alone, and without it shows the value as a change on every run.",
  fix: 'Add `"x-ms-secret": true`.',
  severity: "blocking",
  category: "security",
  perspective: "security",
  profile: "arm",
  heuristic: true,
  example: [{ at: property("WidgetProperties", "pin"), bad: password, good: { ...password, "x-ms-secret": true } }],
  check(api, report) {
    for (const { name, node, schema, step } of exposedFields(api)) {
      if (schema.get("format").text !== "password" || schema.get("x-ms-secret").exists) continue;
      report({
        at: node,
        deciding: schema.lacks("x-ms-secret"),
        because: [schema.get("format"), step.schema.node, schema.fact("x-ms-mutability")],
        message: `${code(name)} has \`format: password\`, but no \`x-ms-secret\`.`,
        edits: [{ at: node.get("x-ms-secret"), value: true }],
      });
    }
  },
};
