import { catalogue } from "../../src/rules/catalogue.ts";
import type { Rule } from "../../src/rules/rule.ts";
import { checkSession } from "../../src/stages/local.ts";
import { runReview } from "../../src/stages/review.ts";

/** For each LintDiff rule that has counterparts, the rules of ours that together cover it. */
export const counterparts = new Map<string, Rule[]>();
for (const rule of catalogue) {
  for (const name of rule.lintDiff ?? []) counterparts.set(name, [...(counterparts.get(name) ?? []), rule]);
}

/** `countersign check` under `profile: arm`. A finding that the critic objects to is our bug, and no agreement. */
export async function findingsUnderArm(cwd: string, paths: readonly string[], rules?: readonly Rule[]) {
  const session = await checkSession({ cwd, paths, options: {} });
  const { review } = await runReview({ ...session, config: { profile: "arm" } }, { rules });
  const faults = [...review.dropped, ...review.failures];
  if (faults.length > 0) throw new Error(`${paths.join(", ")}: ${JSON.stringify(faults)}`);
  return review.findings;
}
