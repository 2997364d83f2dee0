import { examplesOf } from "../../api/examples/examples.ts";
import type { Node } from "../../api/node.ts";
import type { Operation } from "../../api/operation.ts";
import { code } from "../../api/phrases.ts";
import { nameOf } from "../../source/paths.ts";
import type { Rule } from "../rule.ts";
import { gear } from "../sample.ts";

export const exampleHasOneOperation: Rule = {
  id: "EX-SHARED",
  title: "An example belongs to one operation",
  statement:
    "No two operations name the same example file, since each one's documentation and samples are made from its own.",
  fix: "Give this operation an example of its own.",
  severity: "warning",
  category: "documentation",
  perspective: "sdk",
  profile: "arm",
  example: [{ at: gear("get", "x-ms-examples", "Read"), bad: { $ref: "./examples/Widgets_Get.json" } }],
  check(api, report) {
    const firstUses = new Map<string, { operation: Operation; entry: Node }>();
    for (const { operation, root } of examplesOf(api)) {
      const [entry, { file }] = [root.via, root.document];
      if (!entry || root.parent) continue;
      const first = firstUses.get(file) ?? { operation, entry };
      firstUses.set(file, first);
      if (first.operation.label === operation.label) continue;
      report({
        at: entry,
        because: [entry.get("$ref"), first.entry.get("$ref")],
        message: `${code(operation.label)} and ${code(first.operation.label)} both name the example ${code(nameOf(file))}.`,
        operations: [first.operation, operation],
      });
    }
  },
};
