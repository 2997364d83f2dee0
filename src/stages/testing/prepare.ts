import type { Config } from "../../contract/config.ts";
import { messageOf } from "../../contract/errors.ts";
import type { Gate } from "../../contract/gate.ts";
import type { Testing } from "../../contract/testing.ts";
import type { Ticket } from "../../contract/ticket.ts";
import { type Change, openChange } from "../../gate/change.ts";
import { claimsFix } from "../../gate/fix-claim.ts";
import { githubHistory } from "../../gate/github-history.ts";
import { deletedFiles } from "../../gate/removed.ts";
import { testsOf } from "../../gate/roles.ts";
import { readDescribed } from "../../github/read-history.ts";
import type { Git } from "../../source/git.ts";
import { loadBundle } from "../bundle.ts";
import type { Job } from "../job.ts";
import { crossReference, planTests, type TestPlan } from "../test.ts";

export const hasTests = (config: Config) => [config.tests ?? []].flat().length > 0 || "deep-tests" in config;

/** Finds out what there is to run, and runs nothing. Undefined in a repository that has configured no tests. */
export async function prepareTests(job: Job, ticket: Ticket, git: Git): Promise<Testing | undefined> {
  const { session, number, mayRunCode, whyNoCode = "No code was run." } = ticket;
  if (!hasTests(session.config)) return undefined;
  const earlier = ticket.tested && (await loadBundle(job, ticket.tested)).testing;
  if (earlier) return earlier;

  const change = openChange(session, git);
  const history = await crossReference(change, githubHistory(job.github, git, change.baseSha)).then(
    (regressions) => ({ regressions }),
    (error) => ({ regressions: undefined, historyProblem: messageOf(error) }),
  );
  const plan = planTests(change, history.regressions);
  const awaited = mayRunCode && (plan.gate.selections.length > 0 || plan.deep !== undefined);
  return {
    schemaVersion: 1,
    fixClaimed: awaited && claimsFix(await readDescribed(job.github, number), session.config),
    platform: plan.platform,
    ...history,
    awaited,
    retestDue: ticket.testsFailed && (awaited || !mayRunCode),
    gate: withoutRunning(change, plan, mayRunCode ? noResult : whyNoCode),
  };
}

export const noResult = "The test job gave no result.";

/** What can be said when nothing runs. Each part that has something to run is INCONCLUSIVE, for `reason`. */
function withoutRunning({ changes }: Change, { gate, deep }: TestPlan, reason: string): Gate {
  const notRun = { result: "INCONCLUSIVE", reason, tests: [], problems: [] } satisfies Partial<Gate>;
  const deleted = changes.filter(({ status }) => status === "deleted").map(({ file }) => file);
  return {
    schemaVersion: 1,
    ...notRun,
    ...(gate.selections.length === 0 && gate.missingTests),
    fixFiles: gate.fixFiles,
    testFiles: gate.testFiles,
    removed: gate.suites.flatMap((suite) => deletedFiles(suite.name, testsOf(suite, deleted))),
    ...(deep && { deep: { ...notRun, categories: deep.categories } }),
  };
}
