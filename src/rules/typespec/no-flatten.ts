import { code } from "../../api/phrases.ts";
import { nameOf } from "../../source/paths.ts";
import { declarationRule } from "./declaration-rule.ts";
import { propertyExample } from "./sample.ts";
import { isAzure } from "./sources.ts";

export const noFlatten = declarationRule({
  id: "TSP-NO-FLATTEN",
  title: "No new `@flattenProperty`",
  statement:
    "No property gains `@flattenProperty`, which makes SDKs differ from the wire format and can never be taken back without breaking them.",
  fix: "Remove it, unless SDKs have already shipped with it.",
  severity: "warning",
  category: "schemas",
  heuristic: true,
  isFor: isAzure,
  excusedBy: /(no-legacy-usage|deprecated)$/,
  example: propertyExample("@flattenProperty\n  profile?: ToothProfile;", "profile?: ToothProfile;"),
  judge(declaration, project) {
    const on = project.decorator(declaration, "flattenProperty");
    // That file is where a conversion keeps what SDKs have shipped with.
    if (!on || nameOf(project.sourceOf(on).document.file) === "back-compatible.tsp") return undefined;
    return {
      on,
      message: `${code(declaration.name)} is flattened.`,
      ...(declaration.decorators.includes(on) && { rewrite: [on, ""] }),
    };
  },
});
