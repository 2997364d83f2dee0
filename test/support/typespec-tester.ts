import { expect, test } from "vitest";
import type { Rule } from "../../src/rules/rule.ts";
import { armSource, sampleMain } from "../../src/rules/typespec/sample.ts";
import { reviewFiles } from "./rule-tester.ts";

type Files = Record<string, string>;

/** A text alone is the body of a Resource Manager project's `main.tsp`. */
export const projectWith = (source: string | Files): Files =>
  typeof source === "string" ? { [sampleMain]: armSource(source) } : source;

/** Each case is a title, a project, and the lines that the rule comments on. With `before`, they are changes to it. */
export function testCases(rule: Rule, cases: [string, string | Files, ...string[]][], before?: string | Files): void {
  for (const [title, source, ...lines] of cases) {
    test(`${rule.id} ${lines.length > 0 ? "reports" : "accepts"} ${title}`, async () => {
      const base = before === undefined ? undefined : projectWith(before);
      const { findings } = await reviewFiles({
        before: base,
        after: { ...base, ...projectWith(source) },
        rules: [rule],
      });
      const fresh = findings.filter(({ classification }) => classification === "new");
      expect(fresh.map(({ excerpt }) => excerpt.trim())).toEqual(lines);
    });
  }
}

/** The lines that the rule suggests when `body` is added to the project. */
export async function suggestedFor(rule: Rule, body: string): Promise<string[] | undefined> {
  const { findings } = await reviewFiles({ before: projectWith(""), after: projectWith(body), rules: [rule] });
  return findings[0]?.suggestion?.lines;
}
