import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { putOf } from "../sample.ts";
import { locatedWritesOf } from "./arm-paths.ts";

export const trackedInResourceGroup: Rule = {
  id: "RPC-Put-V1-01",
  title: "A tracked resource lives in a resource group",
  statement:
    "The path of a tracked resource starts with `/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}`.",
  fix: "Put the resource in a resource group, or make it a proxy resource, without `location`.",
  severity: "blocking",
  lesser:
    "A resource that takes a `location` should be in a resource group, not directly under a subscription or the tenant.",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["PathForTrackedResourceTypes"],
  example: [{ at: ["paths", "/providers/Contoso.Widgets/gadgets/{gadgetName}"], bad: putOf("Widget") }],
  check(api, report) {
    for (const { tracked, put, scope, prefix, pathNode, type } of api.resources) {
      const isPlainScope = /^(\/subscriptions\/[^/]+|\/resourceGroups\/[^/]+)?$/i.test(prefix);
      if (!tracked || !put || !isPlainScope) continue;
      report({
        at: pathNode,
        because: [tracked, put.node],
        // Editions of Azure's guidance differ on whether a subscription alone is enough.
        lesser: scope === "subscription",
        message: `${code(type)} requires \`location\`, but its path has no ${scope === "subscription" ? "resource group" : "subscription"}.`,
      });
    }
    for (const { node, because, type, scope } of locatedWritesOf(api)) {
      if (scope === "tenant")
        report({
          at: node,
          because,
          lesser: true,
          message: `${code(type)} takes a \`location\`, but its path has no subscription.`,
        });
    }
  },
};
