import type { Api } from "../../api/api.ts";
import { inheritanceAbove } from "../../api/holders.ts";
import { schemasOf } from "../../api/operation.ts";
import { code } from "../../api/phrases.ts";
import { walk } from "../../api/routes.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { isCommonType, operationsBy } from "./kinds.ts";

/** The properties that any response, or any body but a PATCH's, can hold. */
function usedElsewhere(api: Api): Set<unknown> {
  const [used, entered] = [new Set<unknown>(), new Set<unknown>()];
  for (const { method, body, responses } of api.allOperations) {
    for (const root of [...responses, ...(body && method !== "patch" ? [body] : [])].flatMap(schemasOf)) {
      walk(api, root, ({ schema }) => !!used.add(schema.node.value), entered);
    }
  }
  return used;
}

export const patchHasNoReadOnly: Rule = {
  id: "PATCH-NO-READ-ONLY",
  title: "A PATCH model has no read-only property",
  statement:
    "A model that only PATCH bodies use has no read-only property: a client can neither send it nor ever receive it.",
  fix: "Take the property out of the PATCH model, or drop `readOnly` if it can be changed.",
  severity: "warning",
  category: "operations",
  perspective: "sdk",
  profile: "arm",
  example: [{ at: property("WidgetUpdateProperties", "serialNumber"), bad: { type: "string", readOnly: true } }],
  check(api, report) {
    let used: Set<unknown> | undefined;
    for (const operation of operationsBy(api, "patch")) {
      const body = operation.body?.schema;
      if (!body || body.definition.value === operation.result?.definition.value) continue;
      walk(api, body, ({ name, schema, from }) => {
        if (name === undefined || !schema.is("readOnly")) return true;
        // A discriminator is sent even so.
        if (isCommonType(schema.node) || from?.schema.get("discriminator").text === name) return false;
        used ??= usedElsewhere(api);
        if (used.has(schema.node.value)) return false;
        const message = `${code(name)} is read-only, but its model is only ever sent, as in the body of ${code(operation.label)}.`;
        report({
          at: schema.node,
          deciding: schema.get("readOnly"),
          because: inheritanceAbove(api, schema.node),
          operations: [operation],
          message,
        });
        return false;
      });
    }
  },
};
