import { wholeValueOf } from "../../api/fact.ts";
import { code, listOf } from "../../api/phrases.ts";
import { isCommonType } from "../operations/kinds.ts";
import { modelName } from "../operations/model-difference.ts";
import type { Rule } from "../rule.ts";
import { definition } from "../sample.ts";
import { writesOf } from "./writes.ts";

const terminal = ["Succeeded", "Failed", "Canceled"];
const foreign = /^(Deleted|NotSpecified|Running|Stopped|Paused)$/i;

export const provisioningStateValues: Rule = {
  id: "RPC-Async-V1-03",
  title: "`provisioningState` has the three terminal values",
  statement:
    "The `provisioningState` of a long-running resource can be `Succeeded`, `Failed` and `Canceled`, at which clients stop polling.",
  fix: "Add the terminal values, and report the resource's own state in another property.",
  severity: "blocking",
  lesser:
    "A `provisioningState` should have `Succeeded`, and no value that describes something other than provisioning: `Deleted`, `NotSpecified`, `Running`, `Stopped`, `Paused`.",
  category: "long-running",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["ProvisioningStateValidation"],
  example: [
    {
      at: definition("ProvisioningState", "enum"),
      bad: ["Succeeded", "Failed"],
      good: ["Succeeded", "Failed", "Canceled"],
    },
  ],
  check(api, report) {
    for (const { operation, root } of writesOf(api)) {
      const values = (root.property("properties", "provisioningState") ?? root.property("provisioningState"))?.get(
        "enum",
      );
      if (!values?.exists || isCommonType(values)) continue;
      const items = values.children();
      const subject = `The \`provisioningState\` of ${modelName(root)}`;
      const found = { because: operation.longRunning, operations: [operation] };
      // What is done by the time of the response cannot fail or be canceled later.
      const needed = operation.longRunning.isTrue ? terminal : ["Succeeded"];
      const missing = needed.filter((name) => !items.some(({ text }) => text?.toLowerCase() === name.toLowerCase()));
      if (missing.length > 0)
        report({
          ...found,
          at: values,
          deciding: wholeValueOf(values),
          edits: [{ at: values, value: [...items.map(({ value }) => value ?? null), ...missing] }],
          lesser: !operation.longRunning.isTrue,
          message: `${subject} lacks ${listOf(missing)}.`,
        });
      if (!operation.longRunning.isTrue) continue;
      for (const at of items.filter(({ text = "" }) => foreign.test(text))) {
        // Clients still stop at the terminal values.
        report({
          ...found,
          at,
          lesser: true,
          lintDiff: [],
          message: `${subject} has ${code(at.text ?? "")}, which is not a step of provisioning.`,
        });
      }
    }
  },
};
