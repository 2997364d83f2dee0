import { code } from "../../api/phrases.ts";
import { declarationRule } from "./declaration-rule.ts";
import { propertyExample } from "./sample.ts";
import { isAzure } from "./sources.ts";

export const addedOnce = declarationRule({
  id: "TSP-ADDED-ONCE",
  title: "A declaration is added once",
  statement: "A declaration has a second `@added` only if a `@removed` lies between the two.",
  fix: "Keep the `@added` of the earliest version.",
  severity: "blocking",
  category: "correctness",
  heuristic: true,
  isFor: isAzure,
  example: propertyExample(
    "@added(Versions.v1)\n  @added(Versions.v2)\n  label?: string;",
    "@added(Versions.v1)\n  label?: string;",
  ),
  judge(declaration, project) {
    const added = project.decorators(declaration, "added");
    if (added.length <= project.decorators(declaration, "removed").length + 1) return undefined;
    return { on: added.at(-1), message: `${code(declaration.path)} has \`@added\` ${added.length} times.` };
  },
});
