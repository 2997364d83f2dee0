import { type ArmPath, armShapeOf } from "../../api/arm-path.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { putOf } from "../sample.ts";
import { armPathsOf } from "./arm-paths.ts";

const endingOf = ({ namespace, segments }: ArmPath) => armShapeOf([namespace, ...segments].join("/"));
const hasVariableScope = ({ prefix }: ArmPath) => /^\/?\{[^/]+\}$/.test(prefix);

export const scopeHasNoTwin: Rule = {
  id: "RPC-Uri-V1-10",
  title: "A `{scope}` path has no explicit twin",
  statement:
    "Where a path starts with a variable scope, no other path spells out one such scope before the same ending.",
  fix: "Keep either the variable scope or the explicit ones.",
  severity: "blocking",
  category: "resources",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["NoDuplicatePathsForScopeParameter"],
  example: [{ at: ["paths", "/{scope}/providers/Contoso.Widgets/widgets/{widgetName}"], bad: putOf("Gear") }],
  check(api, report) {
    const entries = armPathsOf(api);
    const general = new Map(entries.filter(hasVariableScope).map((entry) => [endingOf(entry), entry.node]));
    if (general.size === 0) return;
    for (const entry of entries) {
      const twin = general.get(endingOf(entry));
      // A variable in a path is never empty, so it does not cover the tenant.
      if (!twin || hasVariableScope(entry) || entry.scope === "tenant") continue;
      report({
        at: entry.node,
        because: twin,
        operations: entry.operations,
        message: `${code(twin.key)} already covers this path.`,
      });
    }
  },
};
