import { code } from "../../api/phrases.ts";
import { resourcesOfType } from "../lifecycle/gaps.ts";
import { armPathsOf } from "../paths/arm-paths.ts";
import type { Rule } from "../rule.ts";
import { widgetPath } from "../sample.ts";

export const resultsOutliveTheResource: Rule = {
  id: "RPC021",
  title: "Operation results are not under the resource",
  statement:
    "`operationResults` stands under the provider or one of its locations, not under the resource, which is gone when a DELETE has finished or a PUT has failed.",
  fix: "Move it to `/providers/{namespace}/locations/{location}/operationResults/{operationId}`.",
  severity: "blocking",
  category: "long-running",
  perspective: "operations",
  profile: "arm",
  example: [
    {
      at: ["paths", `${widgetPath}/operationResults/{operationId}`],
      bad: { get: { operationId: "Results_Get", responses: { 200: { description: "Done." } } } },
    },
  ],
  check(api, report) {
    for (const { node, type, isInstance, operations } of armPathsOf(api)) {
      const owner = /^(.+)\/operationResults$/i.exec(type)?.[1];
      const write =
        owner &&
        isInstance &&
        resourcesOfType(api, owner).flatMap((resource) => resource.put ?? resource.delete ?? [])[0];
      if (write)
        report({
          at: node,
          because: write.node,
          operations,
          message: `These operation results are under ${code(owner)}.`,
        });
    }
  },
};
