import { code } from "../../api/phrases.ts";
import { isUpdatable } from "../../api/visibility.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { operationsBy } from "./kinds.ts";

export const fixedFields = ["id", "name", "type", "location"];

export const patchKeepsIdentity: Rule = {
  id: "RPC-Patch-V1-02",
  title: "PATCH cannot move or rename a resource",
  statement: "A PATCH body cannot set `id`, `name`, `type`, `location` or `properties.provisioningState`.",
  fix: "Take the property out of the PATCH model.",
  severity: "blocking",
  category: "operations",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["UnSupportedPatchProperties"],
  example: [{ at: property("WidgetUpdate", "location"), bad: { type: "string" } }],
  check(api, report) {
    // A resource's own writable state is reported by RPC-Async-V1-02.
    const states = new Set(
      api.resources.map((resource) => resource.model?.property("properties", "provisioningState")?.node.value),
    );
    for (const operation of operationsBy(api, "patch")) {
      const body = operation.body?.schema;
      const fields = [
        ...fixedFields.map((name) => body?.property(name)),
        body?.property("properties", "provisioningState"),
      ];
      for (const field of fields) {
        if (!field || !isUpdatable(field) || states.has(field.node.value)) continue;
        report({
          at: field.node,
          because: [field.fact("readOnly"), field.fact("x-ms-mutability")],
          operations: [operation],
          message: `${code(operation.label)} lets a client change ${code(field.node.key)}.`,
        });
      }
    }
  },
};
