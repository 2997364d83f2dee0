import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { gapFor } from "./gaps.ts";

export const trackedHasPatch: Rule = {
  id: "RPC-Patch-V1-03",
  title: "A tracked resource's tags can be patched",
  statement:
    "A tracked resource has a PATCH operation whose body takes `tags`; the portal and Azure Policy set tags that way.",
  fix: "Add a PATCH operation whose body has `tags`.",
  severity: "blocking",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["TrackedResourcePatchOperation"],
  example: [
    { at: property("WidgetUpdate", "tags"), good: { type: "object", additionalProperties: { type: "string" } } },
  ],
  check(api, report) {
    for (const resource of api.resources) {
      const { tracked, put, patch, type } = resource;
      if (!tracked || !put) continue;
      const at = gapFor(api, resource, "patch");
      if (at) report({ at, because: [tracked, put.node], message: `The tracked resource ${code(type)} has no PATCH.` });
      const body = patch?.body?.schema;
      if (!patch || !body || body.property("tags")) continue;
      report({
        at: body.definition,
        deciding: body.lacks("properties", "tags"),
        because: [tracked, put.node],
        operations: [patch],
        message: `${code(patch.label)} cannot change the tags of the tracked resource ${code(type)}.`,
        fix: "Add `tags` to the PATCH model.",
      });
    }
  },
};
