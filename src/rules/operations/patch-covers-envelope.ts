import { code } from "../../api/phrases.ts";
import { isUpdatable } from "../../api/visibility.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { operationsBy } from "./kinds.ts";

function patchCovers(id: string, name: string, lintDiff: string): Rule {
  return {
    id,
    title: `PATCH can change \`${name}\``,
    statement: `A resource's \`${name}\` is in its PATCH body, unless it is read-only or marked as fixed at creation.`,
    fix: `Add \`${name}\` to the PATCH model, or give it \`"x-ms-mutability": ["read", "create"]\`.`,
    severity: "warning",
    category: "operations",
    perspective: "operations",
    profile: "arm",
    lintDiff: [lintDiff],
    example: [
      { at: property("Widget", name), bad: { type: "object" }, good: { type: "object" } },
      { at: property("WidgetUpdate", name), good: { type: "object" } },
    ],
    check(api, report) {
      for (const operation of operationsBy(api, "patch")) {
        const [body, field] = [
          operation.body?.schema,
          (operation.result ?? operation.response("202")?.schema)?.property(name),
        ];
        if (!body || !field || !isUpdatable(field) || body.property(name)) continue;
        report({
          at: body.definition,
          deciding: body.lacks("properties", name),
          because: [field.node, field.fact("readOnly"), field.fact("x-ms-mutability")],
          operations: [operation],
          message: `The resource has ${code(name)}, but ${code(operation.label)} cannot change it.`,
        });
      }
    },
  };
}

export const patchCoversSku: Rule = patchCovers("RPC-Patch-V1-09", "sku", "PatchSkuProperty");
export const patchCoversIdentity: Rule = patchCovers("RPC-Patch-V1-11", "identity", "PatchIdentityProperty");
