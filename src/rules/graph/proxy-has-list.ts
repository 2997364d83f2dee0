import { allPathsOf, fixedNamesOf, listSlotOf } from "../lifecycle/gaps.ts";
import { code } from "../phrases.ts";
import type { Rule } from "../rule.ts";
import { model, providerPath } from "../sample.ts";
import { pathItem } from "./sample-paths.ts";

export const proxyHasList: Rule = {
  id: "GRAPH-GET-NO-LIST",
  title: "A top-level proxy resource can be listed",
  statement:
    "A top-level proxy resource that clients create, under names of their choice, has a list, so that they can find it without knowing its name.",
  fix: "Add a paged GET of the collection.",
  severity: "warning",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  example: [
    {
      at: ["paths", `${providerPath}/spares/{spareName}`],
      bad: { ...pathItem("get", "Spares_Get", model("Gear")), ...pathItem("put", "Spares_Create", model("Gear")) },
    },
  ],
  check(api, report) {
    for (const resource of api.resources) {
      const { depth, untracked, get, put, lists, pathNode, type } = resource;
      if (depth > 1 || !untracked || !get || !put || lists.length > 0 || fixedNamesOf(resource)) continue;
      report({
        at: pathNode,
        deciding: listSlotOf(resource),
        because: [untracked, get.node, put.node, allPathsOf(api)],
        element: type.toLowerCase(),
        message: `${code(type)} can be created and read by name, but not listed.`,
      });
    }
  },
};
