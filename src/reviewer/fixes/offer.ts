import { defaultMaxComments } from "../../contract/defaults.ts";
import type { Finding } from "../../contract/finding.ts";
import { findingId } from "../../contract/identity.ts";
import type { Session } from "../../contract/session.ts";
import type { Rule } from "../../rules/rule.ts";
import type { Workspace } from "../../source/workspace.ts";
import type { Candidate } from "../candidate.ts";
import type { Cause } from "../findings.ts";
import { runRules } from "../run-rules.ts";
import { type Scope, scopeOf } from "../scope.ts";
import { conflictsOf, prepareFor } from "./downstream.ts";
import { type Fix, fixOf } from "./fix.ts";
import { withOptions } from "./options.ts";
import { provenFixes, type Rerun } from "./trial.ts";

interface Context {
  session: Session;
  workspace: Workspace;
  scope: Scope;
  rules: readonly Rule[];
  candidates: readonly Candidate[];
  causes: readonly [string, Cause][];
}

/** Gives a suggestion to each of the most important new findings whose fix passes its trial. Only `review` makes comments. */
export async function withFixes(
  findings: Finding[],
  { session, workspace, scope, rules, candidates, causes }: Context,
): Promise<Finding[]> {
  if (session.command !== "review") return findings;
  const fresh = new Map(
    causes
      .filter(([, [main]]) => !main.counterpart)
      .map(([element, [main]]) => [findingId(main.rule.id, element), main]),
  );
  const changed = new Set(scope.changes.map(({ file }) => file));
  const fixes = new Map<string, Fix>();
  for (const { id, file } of findings) {
    if (fixes.size >= (session.config["max-comments"] ?? defaultMaxComments)) break;
    const candidate = changed.has(file) ? fresh.get(id) : undefined;
    const fix = candidate && fixOf(candidate);
    if (fix) fixes.set(id, fix);
  }

  const rerun: Rerun = async (head, isKnown) => {
    const patched = { ...workspace, head };
    // The size guardrail has been passed once already.
    const again = await scopeOf({ ...session, options: { ...session.options, all: true } }, patched);
    const { runner, candidates: found } = await runRules(patched, again, rules, isKnown);
    return runner.failures.size > 0 || again.unreviewed.length > scope.unreviewed.length ? undefined : found;
  };
  const apis = scope.units.map(({ api }) => api);
  await prepareFor([...fixes.values()], apis);
  const proven = new Set(await provenFixes([...fixes.values()], candidates, workspace.head, rerun));
  const conflicts = await conflictsOf([...proven], apis);
  return findings.map((finding) => {
    const fix = fixes.get(finding.id);
    const errors = fix && conflicts.get(fix);
    if (!fix || !proven.has(fix) || errors === "unknown") return finding;
    return errors ? withOptions(finding, fix, errors) : { ...finding, suggestion: fix.suggestion };
  });
}
