import { differencesOf } from "../../src/api/compatibility/differences.ts";
import { InputError } from "../../src/contract/errors.ts";
import { casesOf, diffOf, folderOf } from "./labelled.ts";
import mapping from "./oad-mapping.json" with { type: "json" };
import type { Section } from "./section.ts";

interface Case {
  test: string;
  old: string;
  new: string;
  expect: { rule: string; severity?: string; count?: number }[];
}

const kinds: Record<string, string[] | undefined> = mapping;

/** Whether `diff` reports the same kind of change, as a break or in the changelog. Counts are left aside, except 0. */
export const oad: Section = async () => {
  const cases = casesOf<Case>("oad");
  const misses: string[] = [];
  for (const { test, old, new: current, expect } of cases) {
    const result = await diffOf(folderOf("oad"), old, current, { profile: "arm" }).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      misses.push(`${test}: refused, ${error.message}`);
    });
    if (!result) continue;
    const differences = differencesOf(result.comparison);
    const wrong = expect.filter(({ rule, severity, count }) => {
      const found = differences.filter(({ kind }) => rule === "*" || kinds[rule]?.includes(kind));
      return count === 0 ? found.some(({ breaks }) => breaks || severity !== "Error") : found.length === 0;
    });
    if (wrong.length > 0) misses.push(`${test}: ${wrong.map(({ rule }) => rule).join(", ")}`);
  }
  const title = "oad, cases in which we report the same kinds of change";
  return [{ title, total: cases.length, least: Math.ceil(cases.length * 0.95), misses }];
};
