import { examplesOf } from "../../api/examples/examples.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { sampleExample } from "../sample.ts";

export const titleFits: Rule = {
  id: "EX-TITLE",
  title: "An example names its own operation",
  statement:
    "An example's `operationId`, and its `title` where that names an operation, are those of the operation that uses it.",
  fix: "Name the operation that this example shows.",
  severity: "warning",
  category: "documentation",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  example: [{ file: sampleExample("Gears_Get"), at: ["title"], bad: "Gears_Delete", good: "Get a gear" }],
  check(api, report) {
    const ids = new Set(api.operations.map(({ id }) => id));
    for (const { operation, root } of examplesOf(api)) {
      const [id, title] = [root.get("operationId"), root.get("title")];
      const titled = /^\w+/.exec(title.text ?? "")?.[0];
      const differs = (name: string | undefined) =>
        !!name && !!operation.id && name.toLowerCase() !== operation.id.toLowerCase();
      const at = differs(id.text) ? id : ids.has(titled) && differs(titled) ? title : undefined;
      if (!at) continue;
      const message = `The ${code(at.key)} of this example is ${code(at.text ?? "")}, but ${code(operation.label)} uses it.`;
      report({ at, because: operation.node.get("operationId"), message, operations: [operation] });
    }
  },
};
