import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { envelopesOf } from "./envelopes.ts";

export const proxyHasNoTags: Rule = {
  id: "PROXY-NO-TAGS",
  title: "A proxy resource has no tags",
  statement: "A resource without `location` has no `tags`: Resource Manager keeps tags only for tracked resources.",
  fix: "Remove `tags`, or base the model on `TrackedResource`.",
  severity: "blocking",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["TagsAreNotAllowedForProxyResources"],
  example: [{ at: property("Gear", "tags"), bad: { type: "object", additionalProperties: { type: "string" } } }],
  check(api, report) {
    for (const { resource, root } of envelopesOf(api)) {
      const tags = root.property("tags");
      if (!tags || root.property("location")) continue;
      report({
        at: tags.node,
        because: root.lacks("properties", "location"),
        message: `${code(resource.type)} has \`tags\` but no \`location\`.`,
      });
    }
  },
};
