import { count } from "../contract/count.ts";
import type { TestStatus, Trial } from "../contract/gate.ts";
import { type Bench, observe } from "./observe.ts";
import type { Selection } from "./run-suite.ts";
import type { Verdict } from "./verdict.ts";

/**
 * Runs tests on any one tree: the head, or a patched one from `WorkTree.withPatch`. Failures are repeated.
 * @param options.toCompare Passes decide too, so they are repeated, and listed even for a test that only groups others.
 */
export async function runTrial(
  bench: Bench,
  tree: string,
  selections: readonly Selection[],
  where: string,
  { toCompare = false } = {},
): Promise<Trial> {
  const observed = [
    ...(await observe(bench, { tree, where, selections, decides: (first) => toCompare || first.hasFailure })),
  ];
  const tests = observed.flatMap(([suite, seen]) =>
    [...seen.unloaded, ...seen.tests.filter((test) => toCompare || !test.parent || seen.status(test) !== "passed")].map(
      (test) => {
        const { file, name } = test;
        const message = seen.message(test);
        return {
          suite: suite.name,
          ...(file && { file }),
          name,
          status: seen.status(test),
          ...(message && { message }),
        };
      },
    ),
  );
  const problems = observed.flatMap(([suite, seen]) => [...seen.problems(suite.name, ""), ...seen.strays(suite.name)]);
  return { ...sumUp({ tests, problems }), tests, problems };
}

function sumUp({ tests, problems }: Pick<Trial, "tests" | "problems">): Verdict {
  const amount = (wanted: TestStatus) => tests.filter(({ status }) => status === wanted).length;
  const inconclusive = (reason: string): Verdict => ({ result: "INCONCLUSIVE", reason });
  if (amount("failed") > 0) return { result: "FAILED", reason: `${count(amount("failed"), "test")} failed.` };
  if (problems[0]) return inconclusive(problems[0].reason);
  if (amount("not-built") > 0) return inconclusive("Some tests did not build or load.");
  if (amount("timed-out") > 0) return inconclusive(`${count(amount("timed-out"), "test")} timed out.`);
  if (amount("passed") > 0) return { result: "PASSED", reason: `${count(amount("passed"), "test")} passed.` };
  return inconclusive(amount("flaky") > 0 ? "Every test that ran is flaky." : "No test completed.");
}
