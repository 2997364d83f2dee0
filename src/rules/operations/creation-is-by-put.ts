import { code } from "../../api/phrases.ts";
import { gapFor } from "../lifecycle/gaps.ts";
import type { Rule } from "../rule.ts";
import { gear, model, putOf, widgetPath } from "../sample.ts";
import { resourceCreatedBy } from "./creation.ts";
import { operationsBy } from "./kinds.ts";

export const creationIsByPut: Rule = {
  id: "TD001",
  title: "Resources are created by PUT",
  statement: "A resource is created by a PUT at its own path, not by a POST, which templates cannot deploy.",
  fix: "Replace the POST with a PUT at the resource's path.",
  severity: "blocking",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  heuristic: true,
  example: [
    { at: gear("put"), good: putOf("Gear").put },
    {
      at: ["paths", `${widgetPath}/gears`, "post"],
      bad: { operationId: "Gears_Create", responses: { 201: { description: "Created.", schema: model("Gear") } } },
    },
  ],
  check(api, report) {
    for (const operation of operationsBy(api, "post")) {
      const resource = resourceCreatedBy(api, operation);
      if (!resource) continue;
      report({
        at: operation.node,
        deciding: gapFor(api, resource, "put"),
        because: [operation.node.get("operationId"), operation.response("201")?.use],
        operations: [operation],
        message: `${code(operation.label)} creates ${code(resource.type)} by POST.`,
      });
    }
  },
};
