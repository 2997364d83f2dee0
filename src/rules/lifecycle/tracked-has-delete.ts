import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { widget } from "../sample.ts";
import { gapFor } from "./gaps.ts";

export const trackedHasDelete: Rule = {
  id: "RPC-Delete-V1-03",
  title: "A tracked resource can be deleted",
  statement: "A tracked resource has a DELETE operation; without one, its resource group cannot be deleted either.",
  fix: "Add a DELETE operation at this path.",
  severity: "blocking",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["AllTrackedResourcesMustHaveDelete"],
  example: [
    {
      at: widget("delete"),
      good: {
        operationId: "Widgets_Delete",
        responses: { 200: { description: "Deleted." }, 204: { description: "Not there." } },
      },
    },
  ],
  check(api, report) {
    for (const resource of api.resources) {
      const { tracked, put, type } = resource;
      // What cannot be created need not be deletable.
      const at = tracked && put && gapFor(api, resource, "delete");
      if (at)
        report({
          at,
          because: [tracked, put.node],
          message: `The tracked resource ${code(type)} can be created but not deleted.`,
        });
    }
  },
};
