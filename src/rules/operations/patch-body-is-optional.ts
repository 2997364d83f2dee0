import { code } from "../../api/phrases.ts";
import { routeOf, walk } from "../../api/routes.ts";
import type { Schema } from "../../api/schema.ts";
import { isUpdatable, mutabilityOf, travelsIn } from "../../api/visibility.ts";
import type { Rule, Violation } from "../rule.ts";
import { definition } from "../sample.ts";
import { operationsBy } from "./kinds.ts";
import { fixedFields } from "./patch-keeps-identity.ts";

/** One fault for each property, since one edit cures them all. */
function faultOf(name: string, schema: Schema, owner: Schema): Violation | undefined {
  const required = owner.required.get(name);
  if (required && owner.get("discriminator").text !== name) return { at: required, message: "is required" };
  const at = schema.node;
  if (!isUpdatable(schema)) {
    // Marked as readable too, it is the usual way to share a model with PUT, and SDKs leave it out.
    const lesser = mutabilityOf(schema)?.includes("read");
    return {
      at,
      deciding: schema.get("x-ms-mutability"),
      detail: "create-only",
      lesser,
      message: "can only be set at creation",
    };
  }
  const fallback = schema.get("default");
  if (!fallback.exists || fallback.value === null) return undefined;
  return { at, deciding: fallback, detail: "default", message: "has a default, so leaving it out would reset it" };
}

export const patchBodyIsOptional: Rule = {
  id: "RPC-Patch-V1-10",
  title: "Everything in a PATCH body is optional",
  statement:
    "A PATCH body has no required, defaulted or create-only property, since a client sends only what it wants to change.",
  fix: "Give PATCH a model of its own, in which the property is optional and has no default, or is left out if it cannot change.",
  severity: "blocking",
  lesser:
    "A PATCH body should not have a property that can be read but set only at creation, since no PATCH can change it.",
  category: "operations",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["PatchBodyParametersSchema"],
  example: [{ at: definition("WidgetUpdateProperties", "required"), bad: ["color"] }],
  check(api, report) {
    for (const operation of operationsBy(api, "patch")) {
      const body = operation.body?.schema;
      if (!body) continue;
      walk(api, body, ({ name, schema, from }) => {
        // Merge-patch replaces an array whole.
        if (name === undefined || !from || !travelsIn("request", schema)) return false;
        // `identity`, `sku` and `plan` have standard shapes with required members; the fixed fields are RPC-Patch-V1-02's.
        const isExempt =
          ["identity", "sku", "plan"].includes(name) || (fixedFields.includes(name) && isUpdatable(schema));
        if (!from.from && isExempt) return false;
        const fault = faultOf(name, schema, from.schema);
        if (fault) {
          report({
            ...fault,
            because: [schema.node, schema.fact("readOnly")],
            operations: [operation],
            message: `${code(routeOf({ name, schema, from }))} in the body of ${code(operation.label)} ${fault.message}.`,
          });
        }
        return isUpdatable(schema);
      });
    }
  },
};
