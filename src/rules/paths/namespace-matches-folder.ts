import { isTemplate } from "../../api/arm-path.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { putOf } from "../sample.ts";
import { armPathsOf } from "./arm-paths.ts";

export const namespaceMatchesFolder: Rule = {
  id: "RPC-Put-V1-06",
  title: "Paths are in the provider's own namespace",
  statement:
    "The last namespace in a path is the one that the spec's folder is named for, since Resource Manager routes by it.",
  fix: "Correct the namespace, or move the operations to that provider's folder.",
  severity: "blocking",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["PathResourceProviderMatchNamespace"],
  example: [{ at: ["paths", "/providers/Contoso.Gadgets/gadgets/{gadgetName}"], bad: putOf("Gear") }],
  check(api, report) {
    for (const { node, namespace, operations } of armPathsOf(api)) {
      const own = /(?:^|\/)resource-manager\/([a-z]\w*(?:\.\w+)+)\//i.exec(node.document.file)?.[1];
      if (!own || isTemplate(namespace) || namespace.toLowerCase() === own.toLowerCase()) continue;
      report({
        at: node,
        element: `namespace ${namespace.toLowerCase()}`,
        operations,
        message: `This path is served by ${code(namespace)}, but the spec is in the folder of ${code(own)}.`,
      });
    }
  },
};
