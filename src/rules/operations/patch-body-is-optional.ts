import { walk } from "../../api/routes.ts";
import { travelsIn } from "../../api/visibility.ts";
import { code } from "../phrases.ts";
import type { Rule } from "../rule.ts";
import { definition } from "../sample.ts";

export const patchBodyIsOptional: Rule = {
  id: "RPC-Patch-V1-10",
  title: "Everything in a PATCH body is optional",
  statement:
    "A PATCH body has no required, defaulted or create-only property, since a client sends only what it wants to change.",
  fix: "Give PATCH a model of its own, without it.",
  severity: "blocking",
  category: "operations",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["PatchBodyParametersSchema"],
  example: [{ at: definition("WidgetUpdateProperties", "required"), bad: ["color"] }],
  check(api, report) {
    for (const operation of api.operations) {
      const body = operation.method === "patch" ? operation.body?.schema : undefined;
      if (!body) continue;
      walk(api, body, ({ name, schema, from }) => {
        // Merge-patch replaces an array whole, and `identity` and `sku` have standard shapes with a required member.
        if (name === undefined || !from || !travelsIn("request", schema)) return false;
        if (!from.from && (name === "identity" || name === "sku")) return false;
        const subject = `${code(name)} in the body of ${code(operation.label)}`;
        const found = { because: schema.node, operations: [operation] };
        const required = from.schema.required.get(name);
        if (required && from.schema.get("discriminator").text !== name) {
          report({ ...found, at: required, message: `${subject} is required.` });
        }
        const fallback = schema.get("default");
        if (fallback.exists) {
          report({
            ...found,
            at: schema.node,
            deciding: fallback,
            detail: "default",
            message: `${subject} has a default, so leaving it out would reset it.`,
          });
        }
        const mutability = schema.get("x-ms-mutability");
        if (mutability.exists && !mutability.children().some(({ text }) => text === "update")) {
          report({
            ...found,
            at: schema.node,
            deciding: mutability,
            detail: "create-only",
            message: `${subject} can only be set at creation.`,
          });
        }
        return true;
      });
    }
  },
};
