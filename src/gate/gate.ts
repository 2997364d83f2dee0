import type { Gate } from "../contract/gate.ts";
import type { FileChange } from "../contract/session.ts";
import { blindSpotOf, holdsCode } from "./blind-spots.ts";
import { type Evidence, judgeTests } from "./judge.ts";
import { Observation } from "./observation.ts";
import { type Bench, observe } from "./observe.ts";
import { removedTests } from "./removed.ts";
import { testsOf } from "./roles.ts";
import type { Selection } from "./run-suite.ts";
import { decide } from "./verdict.ts";
import { observeWithoutFix, type Sides } from "./without-fix.ts";

export interface GateInput extends Sides {
  changes: readonly FileChange[];
}

const nothing = new Observation();

/** Runs the planned tests without the fix, with it and, where that settles something, on the base. */
export async function runGate(bench: Bench, input: GateInput): Promise<Gate> {
  const { plan, base, head, changes, fixClaimed } = input;
  const { selections, takenOut, testFiles, missingTests } = plan;
  const twoTrees = takenOut.length > 0 && selections.length > 0;

  const { observations: before, kept = [] } = twoTrees ? await observeWithoutFix(bench, input) : {};
  const fixFiles = plan.fixFiles.filter((file) => !kept.includes(file));
  const after = await observe(bench, {
    tree: head,
    where: twoTrees ? "with the fix" : "on the head",
    selections,
    decides: (first, suite) => first.hasFailure || (before?.get(suite)?.hasFailure ?? false),
  });
  const mixed = testFiles.find((file) => holdsCode(bench.workTree.root, file));
  const oldSelections = selections.flatMap((it) => onBase(it, changes, after.get(it.suite) ?? nothing));
  const old = await observe(bench, {
    tree: base,
    where: "on the base",
    selections: oldSelections,
    decides: () => false,
  });

  const newNames = new Map(changes.flatMap(({ from, file }) => (from === undefined ? [] : [[from, file] as const])));
  const renamed = <T extends { file?: string }>(it: T): T => ({ ...it, file: newNames.get(it.file ?? "") ?? it.file });
  const changedFiles = new Set(changes.map(({ file }) => file));
  const deleted = changes.filter(({ status }) => status === "deleted").map(({ file }) => file);

  const bySuite = plan.suites.map((suite) => {
    const oldFiles = oldSelections.find((it) => it.suite === suite)?.files.map((file) => newNames.get(file) ?? file);
    const selected = selections.find((it) => it.suite === suite)?.files ?? [];
    const oldRuns = old.get(suite)?.runs ?? [];
    const withoutFix = before?.get(suite) ?? nothing;
    const withFix = after.get(suite) ?? nothing;
    const evidence: Evidence = {
      suite: suite.name,
      withoutFix: before ? withoutFix : withFix,
      withFix,
      base: new Observation(
        oldRuns.map((run) => ({ ...run, tests: run.tests.map(renamed), unloaded: run.unloaded.map(renamed) })),
      ),
      baseCovers: (file) =>
        oldFiles !== undefined && (file === undefined || !selected.includes(file) || oldFiles.includes(file)),
      changedFiles,
      allFiles: () => bench.workTree.filesOf(head),
    };
    const isExtra = (file = "") => selected.includes(file) && !changedFiles.has(file);
    return {
      tests: judgeTests(evidence).map((test) => (isExtra(test.file) ? { ...test, regression: true as const } : test)),
      removed: removedTests(evidence, testsOf(suite, deleted)),
      problems: [
        ...withFix.problems(suite.name, before ? "with the fix" : ""),
        ...withoutFix.problems(suite.name, "without the fix"),
        ...withFix.strays(suite.name),
      ],
      blindSpot: blindSpotOf(
        evidence,
        selected.filter((file) => changedFiles.has(file)),
      ),
    };
  });
  const tests = bySuite.flatMap((it) => it.tests);
  const problems = bySuite.flatMap((it) => it.problems);
  const removed = bySuite.flatMap((it) => it.removed);
  const blindSpot = [
    mixed && `${mixed} holds code as well as tests, and so stayed as it is`,
    kept[0] && `only with the change to ${kept[0]}, which may be the fix`,
    ...bySuite.map((it) => it.blindSpot),
  ].find(Boolean);
  const hasFix = fixFiles.length > 0 || mixed !== undefined;
  const verdict = decide({ tests, problems, hasFix, fixClaimed, missingTests, blindSpot });
  return { schemaVersion: 1, ...verdict, fixFiles, testFiles, tests, removed, problems };
}

/** The base tells which tests are gone, and whether a failure is this change's doing. */
function onBase(selection: Selection, changes: readonly FileChange[], withFix: Observation): Selection[] {
  const { suite, files } = selection;
  if (withFix.runs.some(({ problem }) => problem)) return [];
  const oldPaths = changes.filter(({ status }) => status !== "added").map(({ from, file }) => from ?? file);
  const touched = new Set(changes.map(({ file }) => file));
  const toleratesNewFiles = suite.runner.compiles || suite.runner.takesFiles === false;
  // A runner may have run more than it was given.
  const failing = withFix.tests.flatMap(({ file, status }) => (file && status === "failed" ? [file] : []));
  const suspects = withFix.hasFailure ? [...files, ...failing] : [];
  const toBlame = suspects.filter((file) => toleratesNewFiles || !touched.has(file));
  const oldFiles = [...new Set([...testsOf(suite, oldPaths), ...toBlame])];
  return oldFiles.length > 0 ? [{ ...selection, files: oldFiles }] : [];
}
