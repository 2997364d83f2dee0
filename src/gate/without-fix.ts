import { fileNamedIn } from "./named-file.ts";
import type { Observation } from "./observation.ts";
import { type Bench, observe } from "./observe.ts";
import type { GatePlan } from "./plan.ts";
import { isManifest, roleOf } from "./roles.ts";
import type { Suite } from "./suites.ts";

export interface Sides {
  plan: GatePlan;
  /** Trees of the bench. */
  base: string;
  head: string;
  fixClaimed: boolean;
}

export interface WithoutFix {
  observations: Map<Suite, Observation>;
  /** The changed manifests that stayed, because the tests cannot run without them. */
  kept: string[];
}

/**
 * Runs the tests with the fix taken out. A manifest may hold the fix, or only a package that the new tests use, and a
 * test that lacks its own tools proves nothing. So where that is what it looks like, they run again with the manifests.
 */
export async function observeWithoutFix(bench: Bench, { plan, base, head, fixClaimed }: Sides): Promise<WithoutFix> {
  const { selections, takenOut, fixFiles, suites } = plan;
  const keeping = async (kept: string[]): Promise<WithoutFix> => {
    const paths = takenOut.filter((file) => !kept.includes(file));
    const isClaimed = fixClaimed && fixFiles.length > kept.length;
    const observations = await observe(bench, {
      tree: bench.workTree.withPathsOf(head, base, paths),
      where: kept.length > 0 ? "without the fix, but with its dependencies" : "without the fix",
      selections,
      decides: (first) => first.hasFailure || (isClaimed && first.tests.length > 0),
    });
    return { observations, kept };
  };
  const first = await keeping([]);
  const manifests = fixFiles.filter(isManifest);
  const runs = runsOf(first);
  const hasFailedTest = runs.some(({ tests }) => tests.some((it) => it.status === "failed" && !lacksPackage(it)));
  if (manifests.length === 0 || hasFailedTest) return first;

  const stopped = runs.some(({ unloaded, problem }) => unloaded.length > 0 || (problem && !problem.timedOut));
  const missing = runs.flatMap(({ tests, unloaded }) => [...tests, ...unloaded]).filter(lacksPackage);
  const product = () => bench.workTree.filesOf(head).filter((it) => roleOf(it, suites) === "fix" && !isManifest(it));
  // Where the manifests are all that changed, they are the fix, unless it is a test that asks for what they add.
  const needsThem =
    manifests.length < fixFiles.length
      ? stopped || missing.length > 0
      : missing.length > 0 && !fileNamedIn(missing.map(({ message }) => message).join("\n"), product());
  if (!needsThem) return first;
  const second = await keeping(manifests);
  return runsOf(second).some(({ problem }) => problem) ? first : second;
}

const runsOf = ({ observations }: WithoutFix) => [...observations.values()].flatMap(({ runs }) => runs);

const missingPackage =
  /Cannot find (module|package)|Failed to (resolve import|load url)|No module named|fixture '.*' not found|async def functions are not natively supported|no required module provides|missing go\.sum entry|is not in (std|GOROOT)|error CS0246|package \S+ does not exist|cannot load such file/;

const lacksPackage = ({ message = "" }: { message?: string }) => missingPackage.test(message);
