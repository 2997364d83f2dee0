import { differencesOf } from "../../src/api/compatibility/differences.ts";
import { casesOf, diffOf } from "./labelled.ts";
import mapping from "./oad-mapping.json" with { type: "json" };
import type { Section } from "./section.ts";

interface Case {
  test: string;
  old: string;
  new: string;
  expect: { rule: string; count?: number }[];
}

const kinds: Record<string, string[] | undefined> = mapping;

/** Whether `diff` reports the same kind of change, as a break or in the changelog. Counts are left aside, except 0. */
export const oad: Section = async () => {
  const cases = casesOf<Case>("oad");
  const misses: string[] = [];
  for (const { test, old, new: current, expect } of cases) {
    const differences = differencesOf((await diffOf("oad", old, current, { profile: "arm" })).comparison);
    const wrong = expect.filter(({ rule, count }) => {
      const found = differences.some(({ kind, breaks }) => (rule === "*" ? breaks : kinds[rule]?.includes(kind)));
      return found === (count === 0);
    });
    if (wrong.length > 0) misses.push(`${test}: ${wrong.map(({ rule }) => rule).join(", ")}`);
  }
  const title = "oad, cases in which we report the same kinds of change";
  return [{ title, total: cases.length, least: Math.ceil(cases.length * 0.95), misses }];
};
