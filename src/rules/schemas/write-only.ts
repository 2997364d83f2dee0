import type { Api } from "../../api/api.ts";
import { putFields, settable } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import { walk } from "../../api/routes.ts";
import type { Schema } from "../../api/schema.ts";
import { isMarkedSecret, isPlainlySecretName } from "../../api/secret-names.ts";
import { travelsIn } from "../../api/visibility.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { secretSignal } from "../security/secret-signals.ts";

export const writeOnly: Rule = {
  id: "OAPI027",
  title: "What PUT takes, GET returns",
  statement:
    "A property that PUT accepts is also returned, unless it is a secret. Otherwise What-If reports it as a change on every run, and a resource cannot be read and written back.",
  fix: "Add `read` to its `x-ms-mutability`, or mark it `x-ms-secret` if it is a secret.",
  severity: "blocking",
  category: "schemas",
  perspective: "operations",
  profile: "arm",
  example: [
    {
      at: property("WidgetProperties", "displayName", "x-ms-mutability"),
      bad: ["create", "update"],
      good: ["create", "read", "update"],
    },
  ],
  check(api, report) {
    for (const field of putFields(api)) {
      const { name, node, schema, step } = field;
      if (travelsIn("response", schema) || isMarkedSecret(schema) || secretSignal(field) || holdsSecret(api, schema))
        continue;
      report({
        at: node,
        deciding: [schema.fact("x-ms-mutability"), schema.fact("writeOnly")],
        because: [
          schema.fact("x-ms-secret"),
          schema.fact("format"),
          settable(step),
          field.description.exists ? field.description : undefined,
        ],
        message: `${code(name)} can be written but is never returned.`,
      });
    }
  },
};

function holdsSecret(api: Api, schema: Schema): boolean {
  let found = /secret|credential|password/i.test(schema.node.key);
  walk(api, schema, ({ name = "", schema: inner }) => {
    found ||= isMarkedSecret(inner) || isPlainlySecretName(name);
    return !found;
  });
  return found;
}
