import { dump } from "js-yaml";
import { code, listOf } from "../../api/phrases.ts";
import type { Finding } from "../../contract/finding.ts";
import { nameOf } from "../../source/paths.ts";
import { whereOf } from "../../source/suppressions-where.ts";
import type { Errors } from "./downstream.ts";
import type { Fix } from "./fix.ts";

/** A finding whose fix would fail LintDiff: the author gets a choice, and no one-click suggestion. */
export function withOptions(finding: Finding, { edits }: Fix, errors: Errors): Finding {
  const rules = [...new Set(errors.map(({ rule }) => rule))];
  const entries = new Map<string, { code: string; from: string; where: string[]; reason: string }>();
  for (const { rule, file, path } of errors) {
    const entry = entries.get(`${rule} ${file}`) ?? {
      code: rule,
      from: nameOf(file),
      where: [],
      reason: "<why the rule does not fit here>",
    };
    entries.set(`${rule} ${file}`, { ...entry, where: [...new Set([...entry.where, whereOf(path)])] });
  }
  const suppressions = [...entries.values()].map((entry) => ({
    ...entry,
    where: entry.where.length > 1 ? entry.where : entry.where[0],
  }));
  return {
    ...finding,
    // Keeping things as they are is one of the options, unless a requirement is broken.
    severity: finding.severity === "blocking" ? "blocking" : "suggestion",
    fix: [
      `The plain fix would fail LintDiff's ${listOf(rules)}. There are three options.`,
      `(1) Make the change, and put the suppression below in ${code("readme.md")}: ${finding.fix}`,
      "(2) Keep it as it is.",
      "(3) Ask the API reviewer to override the LintDiff error.",
    ].join(" "),
    downstreamRule: errors[0].rule,
    downstream: {
      edits,
      errors: errors.map(({ rule, file, path, message }) => ({ rule, file, path, message })),
      suppression: dump({ suppressions }, { lineWidth: -1 }),
    },
  };
}
