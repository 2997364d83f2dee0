import type { Api } from "../../api/api.ts";
import { code } from "../../api/phrases.ts";
import type { Resource } from "../../api/resource.ts";
import { typeUsesOf } from "../graph/unreadable-types.ts";
import type { Rule } from "../rule.ts";
import { model, widgetPath } from "../sample.ts";
import { allPathsOf, listSlotOf } from "./gaps.ts";

/** As with `locations/deletedAccounts`: no resource is above it, and a list for all regions shows it. */
const isListedAbove = (api: Api, { parent, put, segments }: Resource) =>
  !parent &&
  !put &&
  typeUsesOf(api).some(
    ({ type, lists }) => lists.length > 0 && type.toLowerCase().endsWith(`/${segments.at(-2)?.toLowerCase()}`),
  );

export const childHasList: Rule = {
  id: "PLCY008",
  title: "A child resource can be listed",
  statement: "A child resource, a singleton too, can be listed under its parent; Azure Policy finds it that way.",
  fix: "Add a paged GET of the collection.",
  severity: "blocking",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["NestedResourcesMustHaveListOperation"],
  example: [
    {
      at: ["paths", `${widgetPath}/gears`],
      good: {
        get: {
          operationId: "Gears_ListByWidget",
          responses: { 200: { description: "A page.", schema: model("GearList") } },
        },
      },
    },
  ],
  check(api, report) {
    for (const resource of api.resources) {
      const { depth, lists, get, put, pathNode, type } = resource;
      if (depth === 1 || lists.length > 0 || !get || isListedAbove(api, resource)) continue;
      // What is only read may be a report or a look-up, unless it says that it is a resource.
      const isResource =
        put?.node ??
        (resource.model?.is("x-ms-azure-resource") ? resource.model.get("x-ms-azure-resource") : undefined);
      if (!isResource) continue;
      report({
        at: pathNode,
        deciding: listSlotOf(resource),
        because: [get.node, isResource, allPathsOf(api)],
        element: type.toLowerCase(),
        message: `The child resource ${code(type)} cannot be listed.`,
      });
    }
  },
};
