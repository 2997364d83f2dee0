import type { DeepTests, Gate, Regressions } from "../contract/gate.ts";
import type { Session } from "../contract/session.ts";
import { type Change, openChange } from "../gate/change.ts";
import { chooseCategories, type DeepSelection, selectDeepTests } from "../gate/deep.ts";
import { claimsFix } from "../gate/fix-claim.ts";
import { runGate } from "../gate/gate.ts";
import { gitHistory } from "../gate/git-history.ts";
import { lineChangesOf, textOf } from "../gate/line-changes.ts";
import type { Bench } from "../gate/observe.ts";
import { type GatePlan, planGate } from "../gate/plan.ts";
import { choosePlatform } from "../gate/platform.ts";
import { findRegressions, type History, mayRegress, type PastChange } from "../gate/regressions.ts";
import { pathsOf, presentFiles, roleOf } from "../gate/roles.ts";
import { runsOn, suiteFrom, suitesOf } from "../gate/suites.ts";
import { runTrial } from "../gate/trial.ts";
import { WorkTree } from "../gate/work-tree.ts";
import type { Git } from "../source/git.ts";

/** Runs no code. */
export function crossReference<Past extends PastChange>(change: Change, history: History<Past>): Promise<Regressions> {
  const { config } = change.session;
  const isSource = mayRegress(config);
  const sources = change.changes.filter(({ file, status }) => status !== "added" && isSource(file));
  return findRegressions(lineChangesOf(sources, change.base, change.head), history, config);
}

export interface TestPlan {
  platform: string | undefined;
  gate: GatePlan;
  deep: DeepSelection | undefined;
  regressions: Regressions | undefined;
}

/** Decides what to run, and runs no code. */
export function planTests(change: Change, regressions?: Regressions): TestPlan {
  const { session, changes, base, head, headFiles } = change;
  const { config, options, pullRequest } = session;
  const labels = pullRequest?.labels ?? [];
  const platform = choosePlatform(config, options.platform, labels);
  const suites = suitesOf(config);
  const deepConfig = config["deep-tests"];
  const deepSuite = deepConfig && suiteFrom({ name: "deep tests", ...deepConfig }, config, "deep-tests");
  const regressionTests = regressions?.matches.flatMap(({ tests }) => tests) ?? [];
  const gate = planGate({ changes, suites, deepSuite, platform, regressionTests, headFiles });
  if (!deepConfig || !deepSuite || !runsOn(deepSuite, platform))
    return { platform, gate, deep: undefined, regressions };

  const changedTests = changes.filter(({ file }) => roleOf(file, [...suites, deepSuite]) === "test");
  const tests = lineChangesOf(changedTests, base, head).map(({ file, added }) => ({
    text: textOf(head, file),
    added: added.join("\n"),
  }));
  const categories = chooseCategories(deepConfig, { paths: pathsOf(changes), tests, labels });
  const deep =
    categories.length > 0 ? selectDeepTests(deepConfig, deepSuite, categories, head, headFiles()) : undefined;
  return { platform, gate, deep, regressions };
}

export interface RunOptions {
  /** Whether tests that pass either way are a failure. */
  fixClaimed: boolean;
  progress?: (message: string) => void;
}

/** Runs the change's own code: the gate, then the deep tests. */
export function runTests(change: Change, plan: TestPlan, { fixClaimed, progress }: RunOptions): Promise<Gate> {
  return onBench(change, progress, async (bench, head) => {
    const { platform, regressions } = plan;
    const { baseSha: base, changes } = change;
    const gate = await runGate(bench, { plan: plan.gate, base, head, changes, fixClaimed });
    const deep: DeepTests | undefined = plan.deep && {
      ...(await runTrial(bench, head, [plan.deep], "on the head")),
      categories: plan.deep.categories,
    };
    return { ...gate, ...(platform && { platform }), ...(regressions && { regressions }), ...(deep && { deep }) };
  });
}

/** Lends a scratch work tree and the head's tree in it, for `runGate` and `runTrial`. */
export async function onBench<T>(
  { session, git, changes, baseSha, headSha }: Change,
  progress: RunOptions["progress"],
  use: (bench: Bench, head: string) => Promise<T>,
): Promise<T> {
  const workTree = new WorkTree(git, headSha);
  try {
    const { head } = session;
    const tree =
      head.kind === "commit"
        ? head.sha
        : workTree.withFilesFrom(baseSha, head.path, pathsOf(changes), presentFiles(changes));
    return await use({ workTree, progress }, tree);
  } finally {
    workTree.remove();
  }
}

/** All of it, in a local clone. Unless told, it takes the commits' messages for whether a fix is claimed. */
export async function testLocally(session: Session, git: Git, options: Partial<RunOptions> = {}): Promise<Gate> {
  const change = openChange(session, git);
  const plan = planTests(change, await crossReference(change, gitHistory(git, change.baseSha)));
  const messages = () =>
    git.text(["log", "-z", "--format=%B", `${change.baseSha}..${change.headSha}`, "--"]).split("\0");
  const labels = session.pullRequest?.labels ?? [];
  const fixClaimed =
    options.fixClaimed ?? messages().some((title) => claimsFix({ title, body: "", labels }, session.config));
  return runTests(change, plan, { ...options, fixClaimed });
}
