import { code } from "../phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

export const provisioningStateIsReadOnly: Rule = {
  id: "RPC-Async-V1-02",
  title: "A long-running resource reports its provisioning state",
  statement:
    "A resource with a long-running PUT or PATCH has a read-only `properties.provisioningState`, by which clients learn how the change ended.",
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
    for (const { put, patch, model, type } of api.resources) {
      const operation = [put, patch].find((write) => write?.longRunning.isTrue);
      const bag = model?.property("properties");
      if (!operation || !bag) continue;
      const state = bag.property("provisioningState");
      const found = { because: operation.longRunning, operations: [operation] };
      if (!state) {
        const message = `${code(operation.label)} is long-running, but ${code(type)} has no \`provisioningState\`.`;
        report({ ...found, at: bag.definition, deciding: bag.lacks("properties", "provisioningState"), message });
      } else if (!state.is("readOnly")) {
        const edits = [{ at: state.node.get("readOnly"), value: true }];
        report({
          ...found,
          at: state.node,
          deciding: state.fact("readOnly"),
          edits,
          message: `The \`provisioningState\` of ${code(type)} is not read-only.`,
        });
      }
    }
  },
};
