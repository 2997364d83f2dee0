import { armShapeOf } from "../../api/arm-path.ts";
import type { Operation } from "../../api/operation.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { gear } from "../sample.ts";

export const operationIdUnique: Rule = {
  id: "OPERATION-ID-UNIQUE",
  title: "Operation ids are unique",
  statement: "No two operations of an API share an `operationId`, since generated clients name their methods by it.",
  fix: "Give one of them another id.",
  severity: "blocking",
  category: "validity",
  perspective: "sdk",
  profile: "any",
  example: [{ at: gear("get", "operationId"), bad: "Widgets_Get", good: "Gears_Get" }],
  check(api, report) {
    const first = new Map<string, Operation>();
    // The other files come first, so that the comment falls on one under review.
    const others = api.otherSpecs.flatMap((spec) => spec.operations);
    for (const operation of [...others, ...api.operations]) {
      const { id, node, spec, method, path } = operation;
      if (!id) continue;
      const earlier = first.get(id);
      if (!earlier) first.set(id, operation);
      // Each file of a version may repeat an operation that they share.
      else if (earlier.spec === spec || earlier.method !== method || armShapeOf(earlier.path) !== armShapeOf(path)) {
        report({
          at: node.get("operationId"),
          because: earlier.node.get("operationId"),
          element: `operationId ${id}`,
          message: `${code(id)} is also the id of ${code(`${earlier.method.toUpperCase()} ${earlier.path}`)}.`,
        });
      }
    }
  },
};
