import { awaitingTrial } from "../../candidates/compare.ts";
import type { Proposals, Trials } from "../../contract/candidates.ts";
import { InputError } from "../../contract/errors.ts";
import type { Trial } from "../../contract/gate.ts";
import type { Change } from "../../gate/change.ts";
import { runTrial } from "../../gate/trial.ts";
import { onBench, type RunOptions, type TestPlan } from "../test.ts";

/** Runs the gate's, the regression and the deep tests on each new candidate, in a clean tree. It needs no secret. */
export async function tryCandidates(
  change: Change,
  { gate, deep }: TestPlan,
  proposals: Proposals,
  progress?: RunOptions["progress"],
): Promise<Trials> {
  const selections = [...gate.selections, ...(deep ? [deep] : [])];
  const results: Trials["results"] = [];
  for (const { name, diff } of awaitingTrial(proposals)) {
    // A bench each, since one candidate's tests may leave files in the temporary folder for the next to find.
    const trial = await onBench(change, progress, (bench, head) =>
      runTrial(bench, bench.workTree.withPatch(head, diff), selections, `with ${name}`, { toCompare: true }),
    ).catch(notRun);
    results.push({ name, trial });
  }
  return { schemaVersion: 1, results };
}

function notRun(error: unknown): Trial {
  if (!(error instanceof InputError)) throw error;
  return { result: "INCONCLUSIVE", reason: `It could not be run: ${error.message}`, tests: [], problems: [] };
}
