import type { Draft } from "../contract/draft.ts";
import type { Session } from "../contract/session.ts";
import { shaOf } from "../contract/sides.ts";
import type { Rule } from "../rules/rule.ts";
import type { Workspace } from "../source/workspace.ts";
import { ClaimTable } from "./claim-table.ts";
import { causesOf, findingsOf } from "./findings.ts";
import { withFixes } from "./fixes/offer.ts";
import { draftGraphs } from "./graphs.ts";
import { type Judging, judgementOf } from "./model/judgement.ts";
import { runRules } from "./run-rules.ts";
import type { Scope } from "./scope.ts";
import { suppressionNotes } from "./suppression-notes.ts";
import { onTypeSpecSources } from "./typespec/relocate.ts";

export async function draftOf(
  session: Session,
  workspace: Workspace,
  scope: Scope,
  rules: readonly Rule[],
  judging?: Judging,
): Promise<Draft> {
  const { runner, candidates } = await runRules(workspace, scope, rules);
  const judged = await judgementOf({ session, workspace, scope, rules }, candidates, judging);
  const table = new ClaimTable();
  const causes = causesOf([...candidates, ...judged.candidates]);
  const found = await withFixes(findingsOf(causes, table), { session, workspace, scope, rules, candidates, causes });
  const findings = await onTypeSpecSources(found, workspace, table);
  const { graphs, notes } = draftGraphs(scope, table);
  return {
    schemaVersion: 1,
    head: shaOf(session.head),
    base: shaOf(session.base),
    track: scope.track,
    reviewed: [...scope.reviewed, ...judged.reviewed],
    unreviewed: [...scope.unreviewed, ...judged.unreviewed],
    failures: [...runner.failures.values(), ...judged.failures],
    notes: [
      ...pullRequestNotes(session),
      ...scope.notes,
      ...notes,
      ...(await suppressionNotes(workspace, scope, runner.finished)),
      ...judged.notes,
    ],
    rulesRun: [...runner.finished, ...judged.rulesRun],
    changelog: [],
    ...judged.extras,
    findings,
    ...(graphs && { graphs }),
    claims: table.claims,
  };
}

function pullRequestNotes({ pullRequest }: Session): string[] {
  return [
    ...(pullRequest?.draft ? ["This pull request is a draft."] : []),
    ...(pullRequest?.conflicting
      ? ["This pull request conflicts with its base branch; resolving that may change the findings."]
      : []),
  ];
}
