import type { Resource } from "../../api/resource.ts";
import { travelsIn } from "../../api/visibility.ts";
import { code } from "../phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

export const longRunningWriteOf = ({ put, patch }: Resource) => [put, patch].find((write) => write?.longRunning.isTrue);

export const provisioningStateIsReadOnly: Rule = {
  id: "RPC-Async-V1-02",
  title: "A long-running resource reports its provisioning state",
  statement:
    "A resource with a long-running PUT or PATCH has `properties.provisioningState`, by which clients learn how the change ended. Wherever a resource has it, it is read-only.",
  fix: "Declare `provisioningState` in the resource's `properties`, with `readOnly: true`.",
  severity: "blocking",
  category: "long-running",
  perspective: "operations",
  profile: "arm",
  lintDiff: [
    "ProvisioningStateMustBeReadOnly",
    "ProvisioningStateSpecifiedForLROPut",
    "ProvisioningStateSpecifiedForLROPatch",
  ],
  example: [
    {
      at: property("WidgetProperties", "provisioningState"),
      bad: { type: "string" },
      good: { type: "string", readOnly: true },
    },
  ],
  check(api, report) {
    for (const resource of api.resources) {
      const { model: whole, type } = resource;
      const [write, operation] = [resource.put ?? resource.patch, longRunningWriteOf(resource)];
      if (!whole || !write) continue;
      const bag = whole.property("properties");
      const state = bag?.property("provisioningState");
      if (bag && state) {
        if (!travelsIn("request", state) || !travelsIn("request", bag)) continue;
        report({
          at: state.node,
          deciding: state.fact("readOnly"),
          because: [state.fact("x-ms-mutability"), bag.fact("readOnly"), write.node],
          edits: [{ at: state.node.get("readOnly"), value: true }],
          message: `The \`provisioningState\` of ${code(type)} is not read-only.`,
        });
        // Each subtype of a polymorphic model may declare its own.
      } else if (operation && ![whole, bag].some((owner) => owner?.get("discriminator").exists)) {
        report({
          at: (bag ?? whole).definition,
          deciding: bag ? bag.lacks("properties", "provisioningState") : whole.lacks("properties", "properties"),
          because: operation.longRunning,
          operations: [operation],
          message: `${code(operation.label)} is long-running, but ${code(type)} has no \`properties.provisioningState\`.`,
        });
      }
    }
  },
};
