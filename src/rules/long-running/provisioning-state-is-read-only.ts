import { code } from "../../api/phrases.ts";
import { travelsIn } from "../../api/visibility.ts";
import { operationsBy } from "../operations/kinds.ts";
import { modelName } from "../operations/model-difference.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { writesOf } from "./writes.ts";

const [ofPut, ofPatch] = ["ProvisioningStateSpecifiedForLROPut", "ProvisioningStateSpecifiedForLROPatch"];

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
  lintDiff: ["ProvisioningStateMustBeReadOnly", "UnSupportedPatchProperties", ofPut, ofPatch],
  example: [
    {
      at: property("WidgetProperties", "provisioningState"),
      bad: { type: "string" },
      good: { type: "string", readOnly: true },
    },
  ],
  check(api, report) {
    const writes = writesOf(api);
    const patched = new Set(
      operationsBy(api, "patch").map(
        ({ body }) => body?.schema?.property("properties", "provisioningState")?.node.value,
      ),
    );
    for (const { operation, root } of writes) {
      const bag = root.property("properties");
      const state = bag?.property("provisioningState");
      const operations = [operation];
      // Each subtype of a polymorphic model may declare its own.
      const isPolymorphic = [root, bag].some((owner) => owner?.get("discriminator").exists);
      if (bag && state && travelsIn("request", state) && travelsIn("request", bag)) {
        report({
          at: state.node,
          deciding: state.fact("readOnly"),
          lintDiff: [
            "ProvisioningStateMustBeReadOnly",
            ...(patched.has(state.node.value) ? ["UnSupportedPatchProperties"] : []),
          ],
          because: [state.fact("x-ms-mutability"), bag.fact("readOnly")],
          operations,
          edits: [{ at: state.node.get("readOnly"), value: true }],
          message: `The \`provisioningState\` of ${modelName(root)} is not read-only.`,
        });
      } else if (!state && operation.longRunning.isTrue && !isPolymorphic) {
        // One finding stands for every write of the model.
        const methods = writes
          .filter(
            (write) => write.operation.longRunning.isTrue && write.root.definition.value === root.definition.value,
          )
          .map((write) => write.operation.method);
        report({
          at: (bag ?? root).definition,
          deciding: bag ? bag.lacks("properties", "provisioningState") : root.lacks("properties", "properties"),
          because: operation.longRunning,
          lintDiff: [...new Set(methods)].map((method) => (method === "put" ? ofPut : ofPatch)),
          operations,
          message: `${code(operation.label)} is long-running, but ${modelName(root)} has no \`properties.provisioningState\`.`,
        });
      }
    }
  },
};
