import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { model, providerPath } from "../sample.ts";
import { allPathsOf, listSlotOf } from "./gaps.ts";

export const trackedHasLists: Rule = {
  id: "RPC-Get-V1-05",
  title: "A tracked resource can be listed",
  statement:
    "A top-level tracked resource can be listed by resource group and by subscription; Azure Policy and the portal find resources that way.",
  fix: "Add a paged GET of the collection at that scope.",
  severity: "blocking",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["TopLevelResourcesListByResourceGroup", "TopLevelResourcesListBySubscription"],
  example: [
    {
      at: ["paths", `${providerPath}/widgets`],
      good: {
        get: {
          operationId: "Widgets_ListByResourceGroup",
          responses: { 200: { description: "A page.", schema: model("WidgetList") } },
        },
      },
    },
  ],
  check(api, report) {
    for (const resource of api.resources) {
      const { tracked, depth, scope, lists, prefix, pathNode, type } = resource;
      if (!tracked || depth > 1 || scope !== "resourceGroup") continue;
      const wanted = [
        { level: "resourceGroup", name: "resource group", start: prefix, lint: "TopLevelResourcesListByResourceGroup" },
        {
          level: "subscription",
          name: "subscription",
          start: prefix.split("/", 3).join("/"),
          lint: "TopLevelResourcesListBySubscription",
        },
      ];
      for (const { level, name, start, lint } of wanted) {
        if (lists.some((list) => list.scope === level)) continue;
        report({
          at: pathNode,
          deciding: listSlotOf(resource, start),
          because: [tracked, allPathsOf(api)],
          detail: level,
          lintDiff: [lint],
          message: `The tracked resource ${code(type)} cannot be listed by ${name}.`,
        });
      }
    }
  },
};
