import { expect, test } from "vitest";
import { explained } from "./lintdiff-explained.ts";
import { passes } from "./section.ts";

const page =
  "## Where only LintDiff fires\n`Prose`\n| `GuidUsage` | Why |\n## Where only Countersign fires\n| `Ours` |";

test("a rule with a row on its side is explained, and counts once", () => {
  const guid = { name: "GuidUsage", isOurs: false };
  expect(explained([guid, guid, { name: "Ours", isOurs: true }], page)).toMatchObject({ total: 2, misses: [] });
});

test.each(["Ours", "Prose", "Guid"])("%s has no row of its own on LintDiff's side", (name) => {
  const score = explained([{ name, isOurs: false }], page);
  expect(score.misses).toEqual([`${name} has no row under "Where only LintDiff fires"`]);
  expect(passes(score)).toBe(false);
});
