import { closest } from "fastest-levenshtein";
import { catalogue } from "./catalogue.ts";
import { otherNames } from "./other-names.ts";

/** What to tell someone who named a rule that is not there, perhaps by its name in LintDiff or by another of its ids. */
export function unknownRule(name: string): string {
  const ids = new Map(
    catalogue.flatMap(({ id, lintDiff = [] }) => [id, ...lintDiff].map((alias) => [alias.toLowerCase(), id])),
  );
  for (const [alias, id] of Object.entries(otherNames)) ids.set(alias.toLowerCase(), id);
  return `unknown rule \`${name}\`; the nearest known rule is \`${ids.get(closest(name.toLowerCase(), [...ids.keys()]))}\``;
}
