import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { model, widget } from "../sample.ts";
import { gapFor } from "./gaps.ts";

export const trackedHasPut: Rule = {
  id: "RPC-Put-V1-22",
  title: "A tracked resource can be created",
  statement: "A top-level tracked resource in a resource group has a PUT operation, by which templates deploy it.",
  fix: "Add a PUT operation at this path, or make the model a proxy resource.",
  severity: "blocking",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["TrackedResourcesMustHavePut"],
  example: [
    {
      at: widget("put"),
      good: {
        operationId: "Widgets_CreateOrUpdate",
        responses: { 200: { description: "Replaced.", schema: model("Widget") } },
      },
    },
  ],
  check(api, report) {
    for (const resource of api.resources) {
      const { tracked, depth, scope, type } = resource;
      // Elsewhere, a model with a location is often a view of something that the service creates.
      const at = tracked && depth === 1 && scope === "resourceGroup" && gapFor(api, resource, "put");
      if (at) report({ at, because: tracked, message: `The tracked resource ${code(type)} has no PUT.` });
    }
  },
};
