import { code } from "../../api/phrases.ts";
import { declarationRule } from "./declaration-rule.ts";
import { sourceExample } from "./sample.ts";
import { isAzure } from "./sources.ts";

export const openUnion = declarationRule({
  id: "TSP-OPEN-UNION",
  title: "A set of values is an open union",
  statement:
    "A set of strings is a `union` that includes `string`, not an `enum` or a closed union, unless it can never grow. Otherwise a new value breaks every existing client.",
  fix: "Declare a `union` with `string` as its first variant.",
  severity: "warning",
  category: "schemas",
  isFor: isAzure,
  excusedBy: /no-(enum|closed-literal-union)$/,
  example: sourceExample(
    "enum Cut {\n  Spur,\n  Bevel,\n}",
    'union Cut {\n  string,\n  Spur: "Spur",\n  Bevel: "Bevel",\n}',
  ),
  judge(declaration, project) {
    const { kind, name, members } = declaration;
    const isVersions = project.versions[0]?.parent === declaration || name.endsWith("Versions");
    const isOfStrings = members.every(({ type }) => (type ? type.kind === "string" : kind === "enum"));
    if ((kind !== "enum" && kind !== "union") || isVersions || members.length === 0 || !isOfStrings) return undefined;
    return { message: `${code(name)} cannot gain a value without breaking clients.` };
  },
});
