import type { Api } from "../../api/api.ts";
import { code } from "../../api/phrases.ts";
import { walk } from "../../api/routes.ts";
import type { Schema } from "../../api/schema.ts";
import { allPathsOf } from "../lifecycle/gaps.ts";
import { armPathOf } from "../operations/kinds.ts";
import type { Rule } from "../rule.ts";
import { putOf, widgetPath } from "../sample.ts";

function hasSwitch(api: Api, bag: Schema): boolean {
  let found = false;
  walk(api, bag, ({ name = "" }) => {
    found ||= /publicNetworkAccess/i.test(name);
    return !found;
  });
  return found;
}

export const privateLink: Rule = {
  id: "PRIVATE-LINK-COMPLETE",
  title: "Private link is complete",
  statement:
    "A resource with `privateEndpointConnections` below it also lists its `privateLinkResources`, and has `publicNetworkAccess`, by which the public endpoint is closed.",
  fix: "Add `GET privateLinkResources` below the resource and `publicNetworkAccess` to its properties.",
  severity: "warning",
  category: "security",
  perspective: "security",
  profile: "arm",
  heuristic: true,
  lintDiff: ["ImplementPrivateEndpointAPIs"],
  example: [{ at: ["paths", `${widgetPath}/privateEndpointConnections/{connectionName}`], bad: putOf("Gear") }],
  check(api, report) {
    for (const connections of api.resources) {
      const owner = /^(.+\/.+)\/privateEndpointConnections$/i.exec(connections.type)?.[1];
      if (!owner) continue;
      const bag = connections.parent?.model?.property("properties");
      const subject = `${code(owner)} takes private endpoints`;
      const wanted = `${owner}/privateLinkResources`.toLowerCase();
      if (
        !api.allSpecs.some(({ operations }) =>
          operations.some((operation) => armPathOf(operation)?.type.toLowerCase() === wanted),
        )
      ) {
        report({
          at: connections.pathNode,
          because: allPathsOf(api),
          message: `${subject}, but does not list its \`privateLinkResources\`.`,
        });
      }
      if (bag && !hasSwitch(api, bag)) {
        const deciding = bag.lacks("properties", "publicNetworkAccess");
        report({
          at: bag.definition,
          deciding,
          because: connections.pathNode,
          message: `${subject}, but has no \`publicNetworkAccess\`.`,
        });
      }
    }
  },
};
