import type { GateTest, TestStatus, TestVerdict } from "../contract/gate.ts";
import { nameOf } from "../source/paths.ts";
import { distinct, loading, type Observation, type TestName } from "./observation.ts";

/** What is known of one suite. */
export interface Evidence {
  suite: string;
  withoutFix: Observation;
  withFix: Observation;
  /** The base with its own tests, under the names that their files have now. */
  base: Observation;
  /** Whether `base` says anything about a file. */
  baseCovers(file: string | undefined): boolean;
  changedFiles: ReadonlySet<string>;
  allFiles(): readonly string[];
}

export function judgeTests(evidence: Evidence): GateTest[] {
  const { suite, withoutFix, withFix } = evidence;
  const reported = distinct([...withoutFix.tests, ...withFix.tests]);
  const parents = new Set<TestName>(reported.filter(({ parent }) => parent));
  return [...withFix.unloaded, ...reported].flatMap((test): GateTest[] => {
    const [before, after] = [withoutFix.status(test), withFix.status(test)];
    // The row of the file that does not load speaks for its tests.
    if (after === "not-built" && test.name !== loading) return [];
    const verdict = verdictOf(test, before, after, evidence);
    if (parents.has(test) && after === "passed" && verdict !== "proves-fix") return [];
    const message = withFix.message(test) ?? withoutFix.message(test);
    const { file, name } = test;
    return [
      { suite, ...(file && { file }), name, withoutFix: before, withFix: after, verdict, ...(message && { message }) },
    ];
  });
}

const whenPassing: Partial<Record<TestStatus, TestVerdict>> = {
  failed: "proves-fix",
  "not-built": "builds-only-with-fix",
  passed: "passes-anyway",
  "timed-out": "timed-out",
};

// Go and dotnet fetch packages and tools as they build.
const noDownload = /module lookup disabled|dial tcp|toolchain not available|error NU1301/;

function verdictOf(test: TestName, before: TestStatus, after: TestStatus, evidence: Evidence): TestVerdict {
  if (before === "flaky" || after === "flaky") return "flaky";
  if (after === "passed") return whenPassing[before] ?? "no-result";
  if (after === "timed-out") return after;
  // A new test that is skipped here may be the one that proves the fix on another machine.
  if (after === "skipped") return evidence.base.status(test) === "not-run" ? "no-result" : after;
  if (after === "not-run") return "no-result";
  if (after === "not-built" && noDownload.test(evidence.withFix.message(test) ?? "")) return "cannot-build";
  if (before === "passed") return "broken-by-fix";
  const onBase = evidence.baseCovers(test.file) ? evidence.base.status(test) : "not-run";
  if (onBase === "flaky") return "flaky";
  if (after === "not-built") return onBase === "passed" || isOwnSyntaxError(test, evidence) ? "fails" : "cannot-build";
  return onBase === "failed" || failsLikeTheBase(test, evidence) ? "already-failing" : "fails";
}

/** Nothing passes on the base, and for the same reason: the fault is the base's, or the machine's. */
function failsLikeTheBase(test: TestName, { base, withFix }: Evidence): boolean {
  const firstLine = (message = "") => message.split("\n", 1)[0];
  const reason = firstLine(withFix.message(test));
  const { tests } = base;
  return !tests.some((it) => it.status === "passed") && tests.some((it) => reason && firstLine(it.message) === reason);
}

const syntaxError =
  /SyntaxError|IndentationError|syntax error|Parse failure|PARSE_ERROR|invalid JS syntax|Transform failed/;
// These come from how the runner is set up, or from what another file exports.
const setupError = /outside a module|Unexpected token '?export|does not provide an export|node_modules\/.*:\d+\n/;

/** A missing package or a broken base also stops a new file from loading, so blame needs more than the failure. */
function isOwnSyntaxError(test: TestName, { withFix, changedFiles, allFiles }: Evidence): boolean {
  const message = (withFix.message(test) ?? "").replace(/^\s+(at |❯ .*node_modules).*$/gm, "");
  if (!syntaxError.test(message) || setupError.test(message)) return false;
  const changedNames = new Set([...changedFiles].map(nameOf));
  const named = allFiles().filter((file) => message.includes(changedNames.has(nameOf(file)) ? file : nameOf(file)));
  return named.length > 0 && named.every((file) => changedFiles.has(file));
}
