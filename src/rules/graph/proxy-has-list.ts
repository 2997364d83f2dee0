import type { Scope } from "../../api/arm-path.ts";
import { code } from "../../api/phrases.ts";
import { allPathsOf, fixedNamesOf, listSlotOf } from "../lifecycle/gaps.ts";
import type { Rule } from "../rule.ts";
import { model, providerPath } from "../sample.ts";
import { pathItem } from "./sample-paths.ts";

const listRules: Partial<Record<Scope, string>> = {
  subscription: "TopLevelResourcesListBySubscription",
  resourceGroup: "TopLevelResourcesListByResourceGroup",
};

export const proxyHasList: Rule = {
  id: "GRAPH-GET-NO-LIST",
  title: "A top-level proxy resource can be listed",
  statement:
    "A top-level proxy resource whose name is not fixed has a list, so that clients can find it without knowing its name.",
  fix: "Add a paged GET of the collection.",
  severity: "warning",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  lintDiff: Object.values(listRules),
  example: [
    {
      at: ["paths", `${providerPath}/spares/{spareName}`],
      bad: { ...pathItem("get", "Spares_Get", model("Gear")), ...pathItem("put", "Spares_Create", model("Gear")) },
    },
  ],
  check(api, report) {
    for (const resource of api.resources) {
      const { depth, untracked, get, put, lists, pathNode, type, scope } = resource;
      const lint = listRules[scope];
      // Outside a subscription, what is only read is often looked up by a name that clients know.
      if (depth > 1 || !untracked || !get || !(put || lint) || lists.length > 0 || fixedNamesOf(resource)) continue;
      report({
        at: pathNode,
        deciding: listSlotOf(resource),
        because: [untracked, get.node, put?.node ?? get.result?.property("id")?.node, allPathsOf(api)],
        lintDiff: lint ? [lint] : [],
        element: type.toLowerCase(),
        message: `${code(type)} can be ${put ? "created and " : ""}read by name, but not listed.`,
      });
    }
  },
};
