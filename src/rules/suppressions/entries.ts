import { linesAt } from "../../api/fact.ts";
import { code, listOf } from "../../api/phrases.ts";
import { ruleKeyOf } from "../../lintdiff/names.ts";
import type { Documents } from "../../source/documents.ts";
import { mayHoldSuppressions, type Suppression, suppressionsIn } from "../../source/suppressions.ts";
import type { Rule, Violation } from "../rule.ts";

export async function suppressionsOf(documents: Documents, files: readonly string[]): Promise<Suppression[]> {
  return (await Promise.all(documents.getAll(files.filter(mayHoldSuppressions)).map(suppressionsIn))).flat();
}

/** Where a finding about a suppression goes. It keeps its id when the entry's lists grow, or it is copied to a new tag. */
export function about(suppression: Suppression): Pick<Violation, "at" | "deciding" | "element"> {
  const { document, line, firstLine, lastLine, from, where } = suppression;
  return {
    at: linesAt(document, line),
    // The next line proves that the entry ends there.
    deciding: linesAt(document, firstLine, Math.min(lastLine + 1, document.content.lineCount)),
    element: [ruleKeyOf(suppression.code), from[0], where[0]].filter(Boolean).join(" "),
  };
}

/** Without the package that a TypeSpec rule comes from. */
export const shortCodeOf = (suppression: Suppression) => suppression.code.replace(/^@.*\//, "");

/** To follow "the": "suppression of `X` at `Y`". */
export function described(suppression: Suppression): string {
  const { from, where } = suppression;
  const scope = where.some(Boolean) ? ` at ${listOf(where, 2)}` : from.length > 0 ? ` in ${listOf(from, 2)}` : "";
  return `suppression of ${code(shortCodeOf(suppression))}${scope}`;
}

/** What is wrong with one entry, taken alone. */
export type EntryCheck = (suppression: Suppression) => Pick<Violation, "message" | "lesser" | "detail"> | undefined;

export const checkingEach =
  (check: EntryCheck): Rule["checkFiles"] =>
  async ({ documents, files }, report) => {
    for (const suppression of await suppressionsOf(documents, files)) {
      const fault = check(suppression);
      if (fault) report({ ...about(suppression), ...fault });
    }
  };

export const suppressionRule = { category: "tooling", perspective: "operations", profile: "arm" } as const;
