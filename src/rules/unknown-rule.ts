import { closest } from "fastest-levenshtein";
import { catalogue } from "./catalogue.ts";

/** What to tell someone who named a rule that is not there, perhaps by its name in LintDiff. */
export function unknownRule(name: string): string {
  const ids = new Map(
    catalogue.flatMap(({ id, lintDiff = [] }) => [id, ...lintDiff].map((alias) => [alias.toLowerCase(), id])),
  );
  return `unknown rule \`${name}\`; the nearest known rule is \`${ids.get(closest(name.toLowerCase(), [...ids.keys()]))}\``;
}
