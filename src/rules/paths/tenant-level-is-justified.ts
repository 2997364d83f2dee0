import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { putOf } from "../sample.ts";
import { armPathsOf, typeAt } from "./arm-paths.ts";

export const tenantLevelIsJustified: Rule = {
  id: "RPC-Uri-V1-11",
  title: "Tenant-level resources need a reason",
  statement:
    "A resource is created under a subscription unless it must be tenant-wide: at the tenant, the usual role assignments do not protect it.",
  fix: "Move it under a subscription or a resource group, or have its access control reviewed.",
  severity: "warning",
  category: "security",
  perspective: "security",
  profile: "arm",
  heuristic: true,
  lintDiff: ["TenantLevelAPIsNotAllowed"],
  example: [{ at: ["paths", "/providers/Contoso.Widgets/gadgets/{gadgetName}"], bad: putOf("Gear") }],
  check(api, report) {
    for (const entry of armPathsOf(api)) {
      const put = entry.operations.find(({ method }) => method === "put");
      if (!put || entry.scope !== "tenant" || /^operations$/i.test(entry.segments.join("/"))) continue;
      const type = typeAt(entry, 0);
      report({
        at: entry.node,
        because: put.node,
        element: type.toLowerCase(),
        operations: [put],
        message: `${code(type)} is written at the tenant, outside any subscription.`,
      });
    }
  },
};
