import type { Scope } from "../../api/arm-path.ts";
import { code } from "../../api/phrases.ts";
import { allPathsOf } from "../lifecycle/gaps.ts";
import type { Rule } from "../rule.ts";
import { pathItem } from "./sample-paths.ts";
import { typeUsesOf } from "./unreadable-types.ts";

const names: Record<Scope, string> = {
  resourceGroup: "a resource group",
  subscription: "a subscription",
  tenant: "the tenant",
  extension: "another resource",
};

export const scopeMismatch: Rule = {
  id: "GRAPH-SCOPE-MISMATCH",
  title: "Children and actions share their resource's scope",
  statement:
    "A child resource or an action stands at a scope where its parent exists, since its path extends the parent's id.",
  fix: "Start this path as the parent's path starts.",
  severity: "warning",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  example: [
    {
      at: ["paths", "/subscriptions/{subscriptionId}/providers/Contoso.Widgets/widgets/{widgetName}/stop"],
      bad: pathItem("post", "Widgets_Stop"),
    },
  ],
  check(api, report) {
    for (const { type, own, children, actions } of typeUsesOf(api)) {
      const [first] = own;
      const scopes = new Set(own.map(({ path }) => path.scope));
      // A `{scope}` parameter stands for any scope.
      if (!first || scopes.has("extension")) continue;
      for (const { operation, path } of [...children, ...actions]) {
        if (path.scope === "extension" || scopes.has(path.scope)) continue;
        report({
          at: operation.pathNode,
          because: [operation.node, first.operation.node, allPathsOf(api)],
          operations: [operation],
          message: `${code(operation.label)} looks for ${code(type)} directly under ${names[path.scope]}, but that type lives under ${names[first.path.scope]}.`,
        });
      }
    }
  },
};
