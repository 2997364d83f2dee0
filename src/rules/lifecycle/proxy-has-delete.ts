import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { gear } from "../sample.ts";
import { fixedNamesOf, gapFor } from "./gaps.ts";

export const proxyHasDelete: Rule = {
  id: "RPC-Delete-V1-05",
  title: "A proxy resource can be deleted",
  statement: "A proxy resource that clients create, under names of their choice, has a DELETE operation.",
  fix: "Add a DELETE operation at this path.",
  severity: "warning",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["AllProxyResourcesShouldHaveDelete"],
  example: [
    {
      at: gear("delete"),
      good: {
        operationId: "Gears_Delete",
        responses: { 200: { description: "Deleted." }, 204: { description: "Not there." } },
      },
    },
  ],
  check(api, report) {
    for (const resource of api.resources) {
      const { tracked, untracked, put, type } = resource;
      // A child that only shows its parent's location is not plainly a proxy, but needs a DELETE either way.
      const at = !tracked && put && !fixedNamesOf(resource) && gapFor(api, resource, "delete");
      if (at) report({ at, because: [put.node, untracked], message: `${code(type)} can be created but not deleted.` });
    }
  },
};
