import { readFileSync } from "node:fs";
import type { Score } from "./section.ts";

/** A LintDiff rule on which only one of the two tools fires. */
export interface Difference {
  name: string;
  isOurs: boolean;
}

const manual = () => readFileSync(new URL("../../docs/lintdiff.md", import.meta.url), "utf8");

/** Each difference needs a table row that names its rule, under the heading for the tool that fires. */
export function explained(differences: readonly Difference[], page = manual()): Score {
  const sections = page.split(/^## /m);
  const kinds = new Map(
    differences.map(({ name, isOurs }) => {
      const heading = `Where only ${isOurs ? "Countersign" : "LintDiff"} fires`;
      const rows = sections.find((section) => section.startsWith(heading))?.match(/^\|.*/gm) ?? [];
      return [`${name} has no row under "${heading}"`, rows.some((row) => row.includes(`\`${name}\``))];
    }),
  );
  return {
    title: "Of the rules that differ there, those that docs/lintdiff.md explains",
    total: kinds.size,
    least: kinds.size,
    misses: [...kinds].flatMap(([miss, isExplained]) => (isExplained ? [] : miss)).sort(),
  };
}
