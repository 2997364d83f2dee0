import { Observation } from "./observation.ts";
import { type Run, runOnce, type Selection, setUp } from "./run-suite.ts";
import type { Suite } from "./suites.ts";
import type { WorkTree } from "./work-tree.ts";

/** Where tests run, and whom to tell. */
export interface Bench {
  workTree: WorkTree;
  progress?: (message: string) => void;
}

export interface Pass {
  tree: string;
  /** Words for the tree, such as "without the fix". */
  where: string;
  selections: readonly Selection[];
  /** Whether a first run decides anything, and so must be repeated. */
  decides(first: Observation, suite: Suite): boolean;
}

/** Checks a tree out afresh, sets each suite up in it and runs it. */
export async function observe({ workTree, progress }: Bench, pass: Pass): Promise<Map<Suite, Observation>> {
  const observations = new Map<Suite, Observation>();
  if (pass.selections.length > 0) workTree.checkOut(pass.tree);
  const setups = new Map<string, Run | undefined>();
  for (const selection of pass.selections) {
    const { suite } = selection;
    progress?.(`Running ${suite.name} ${pass.where}`);
    const setup = `${suite.folder}\0${suite.setup}`;
    if (!setups.has(setup)) setups.set(setup, await setUp(workTree, suite));
    const runs = [setups.get(setup) ?? (await runOnce(workTree, selection))];
    const wanted = pass.decides(new Observation(runs), suite) ? suite.runs : 1;
    while (runs.length < wanted && !runs.at(-1)?.problem) runs.push(await runOnce(workTree, selection));
    observations.set(suite, new Observation(runs));
  }
  return observations;
}
