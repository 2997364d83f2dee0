import type { RemovedTest } from "../contract/gate.ts";
import type { Evidence } from "./judge.ts";

export const deletedFiles = (suite: string, files: readonly string[]) =>
  files.map((file): RemovedTest => ({ suite, file, name: "(every test)", how: "deleted" }));

/** The tests that ran on the base and no longer do. One that kept its name in another file has only moved. */
export function removedTests(evidence: Evidence, deleted: readonly string[]): RemovedTest[] {
  const { suite, base, withFix, changedFiles } = evidence;
  const now = withFix.tests;
  const moved = new Set(now.filter((test) => base.status(test) === "not-run").map(({ name }) => name));
  const skipped = now.filter(({ status }) => status === "skipped");
  const complete = withFix.runs.every(({ problem, cutShort }) => !problem && !cutShort);
  // On the base, a runner may have run files that it had no reason to run on the head.
  const asked = new Set([undefined, ...changedFiles, ...now.map(({ file }) => file)]);
  const before = base.tests.filter(({ file, status, parent }) => status !== "skipped" && !parent && asked.has(file));

  const known = before.flatMap(({ file, name }): RemovedTest[] => {
    const test = { suite, ...(file && { file }), name };
    const status = withFix.status(test);
    // Runners list nothing of what is inside a skipped group or module.
    const inSkipped = skipped.some(
      (group) => group.file === file && (!group.name || [" > ", "/"].some((it) => name.startsWith(group.name + it))),
    );
    if (status === "skipped" || (status === "not-run" && inSkipped)) return [{ ...test, how: "disabled" }];
    const gone = deleted.includes(file ?? "") || (status === "not-run" && complete);
    return gone && !moved.has(name) ? [{ ...test, how: "deleted" }] : [];
  });
  const unknown = deleted.filter((file) => !before.some((test) => (test.file ?? file) === file));
  return [...known, ...deletedFiles(suite, unknown)];
}
