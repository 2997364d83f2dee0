import { readFields } from "../../api/fields.ts";
import { inheritanceAbove } from "../../api/holders.ts";
import { code } from "../../api/phrases.ts";
import { isCertainSecret, isMarkedSecret } from "../../api/secret-names.ts";
import { travelsIn } from "../../api/visibility.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { exposedFields, secretSignal } from "./secret-signals.ts";

const secret = { type: "string", "x-ms-mutability": ["create", "update"], description: "Signs in to the console." };

export const secretIsMarked: Rule = {
  id: "SEC-SECRET-DETECT",
  title: "What looks like a secret is marked as one",
  statement:
    "A string in a request, or in the response to a GET, PUT or PATCH, whose name or description shows it to be a secret has `x-ms-secret: true`, which keeps it out of logs and deployment history.",
  fix: 'Add `"x-ms-secret": true` (`@secret` in TypeSpec) and keep it out of responses, or rename it if it is no secret.',
  severity: "blocking",
  category: "security",
  perspective: "security",
  profile: "arm",
  heuristic: true,
  lintDiff: ["XMSSecretInResponse"],
  example: [{ at: property("WidgetProperties", "accessToken"), bad: secret, good: { ...secret, "x-ms-secret": true } }],
  check(api, report) {
    for (const field of exposedFields(api)) {
      const { name, node, schema, step, operation, description } = field;
      const signal = secretSignal(field);
      if (!signal || schema.get("x-ms-secret").exists || isMarkedSecret(schema)) continue;
      report({
        at: node,
        deciding: schema.lacks("x-ms-secret"),
        because: [
          step.schema.node,
          schema.get("type"),
          schema.fact("format"),
          schema.fact("x-ms-mutability"),
          description.exists ? description : undefined,
          // Were it returned, RPC-Put-V1-13 would speak instead.
          isCertainSecret(name, schema) && travelsIn("response", schema) ? inheritanceAbove(api, node) : undefined,
        ],
        message: `By its ${signal}, ${code(name)} in ${code(operation.label)} is a secret, but it is not marked as one.`,
        edits: [{ at: node.get("x-ms-secret"), value: true }],
        ...(!readFields(api).includes(field) && { lintDiff: [] }),
        operations: [operation],
      });
    }
  },
};
