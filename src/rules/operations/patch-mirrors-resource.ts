import { code } from "../../api/phrases.ts";
import { pageItems } from "../../api/resource.ts";
import type { Schema } from "../../api/schema.ts";
import { travelsIn } from "../../api/visibility.ts";
import type { Rule } from "../rule.ts";
import { model, property } from "../sample.ts";
import { operationsBy } from "./kinds.ts";
import { modelName } from "./model-difference.ts";

/** Whether a model can hold properties that it does not list. */
const isOpen = (schema: Schema) =>
  schema.properties.size === 0 ||
  schema.variants.length > 0 ||
  schema.get("discriminator").exists ||
  !!schema.get("additionalProperties").value;

export const patchMirrorsResource: Rule = {
  id: "RPC-Patch-V1-01",
  title: "A PATCH body has the resource's layout",
  statement:
    "Every property of a PATCH body is a property of the resource, at the same place, since the body is merged into the resource.",
  fix: "Move the property to where the resource has it, or add it to the resource.",
  severity: "blocking",
  category: "operations",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["ConsistentPatchProperties", "PatchPropertiesCorrespondToPutProperties"],
  example: [{ at: property("WidgetUpdate", "color"), bad: model("Color") }],
  check(api, report) {
    const resources = new Map(api.resources.map((resource) => [resource.patch, resource]));
    const puts = new Map(operationsBy(api, "put").map((put) => [put.pathNode, put]));
    for (const patch of operationsBy(api, "patch")) {
      const resource = resources.get(patch);
      const [body, whole] = [patch.body?.schema, resource?.model ?? patch.result];
      const put = resource?.put ?? puts.get(patch.pathNode);
      // A PATCH that answers with a page sets something on each item; the page is not what it changes.
      if (!body || !whole || pageItems(whole)) continue;
      // What is never returned, such as a secret, may be only in the PUT's body.
      const pending = [{ route: "", part: body, twins: [whole, put?.body?.schema ?? whole] }];
      const entered = new Set<unknown>();
      for (const { route, part, twins } of pending) {
        if (
          entered.has(part.definition.value) ||
          twins.some((twin) => twin.definition.value === part.definition.value || isOpen(twin))
        )
          continue;
        entered.add(part.definition.value);
        for (const [name, inner] of part.properties) {
          const found = twins.flatMap((twin) => twin.property(name) ?? []);
          if (found.length > 0) pending.push({ route: `${route}${name}.`, part: inner, twins: found });
          else if (travelsIn("request", inner)) {
            report({
              at: inner.node,
              because: [twins.map((twin) => twin.lacks("properties", name)), inner.fact("readOnly")],
              operations: [patch],
              message: `${code(patch.label)} takes ${code(route + name)}, which ${modelName(whole)} does not have there.`,
            });
          }
        }
      }
    }
  },
};
