import type { GateResult } from "../contract/gate.ts";
import type { LabelKind } from "../contract/labels.ts";
import { hasFailed, noteOf, type TestRecord } from "../contract/test-record.ts";
import type { Testing } from "../contract/testing.ts";
import { type Tested, testingLines, testingSections } from "../report/gate-markdown.ts";
import type { PlanOptions, Veto } from "./inputs.ts";

const labels: Record<GateResult, LabelKind> = {
  PASSED: "gate-passed",
  FAILED: "gate-failed",
  SKIPPED: "gate-skipped",
  INCONCLUSIVE: "gate-inconclusive",
};

/** Without this, any push would clear a failure, since a rerun runs no code. */
const retest: Veto = {
  event: "COMMENT",
  pending: true,
  reason: "The last test result was FAILED. A maintainer's /review runs the tests again.",
};

export type TestEvidence = Tested & Pick<Testing, "retestDue" | "standing">;

/** The result that counts. */
export function recordOf({ gate, retestDue, standing }: TestEvidence): TestRecord {
  const own = { gate: gate.result, deep: gate.deep?.result };
  return hasFailed(own) ? own : (standing ?? { ...own, retestDue });
}

/** The code under test can lie, so a result can only take approval away. Its words stay out of the commit status. */
export function testOptions(testing: TestEvidence, repositoryUrl: string): PlanOptions {
  const record = recordOf(testing);
  return {
    ...effectsOf(record),
    lines: [...(record === testing.standing ? [standingLine(record)] : []), ...testingLines(testing)],
    sections: testingSections(testing, repositoryUrl),
    addresses: [repositoryUrl],
  };
}

/** For a review that has no gate of its own. */
export const standingOptions = (record: TestRecord): PlanOptions => ({
  ...effectsOf(record),
  lines: [record.retestDue ? "No test has run since one FAILED." : standingLine(record)],
});

const standingLine = (record: TestRecord) =>
  `This review ran no test. The last result on this commit stands: ${noteOf(record)}.`;

function effectsOf(record: TestRecord): PlanOptions {
  const vetoes = [...vetoOf("The test gate", record.gate), ...vetoOf("The deep tests", record.deep)];
  return {
    vetoes: record.retestDue ? [retest, ...vetoes] : vetoes,
    labels: [labels[record.gate]],
    statusNote: noteOf(record),
  };
}

function vetoOf(subject: string, result: GateResult | undefined): Veto[] {
  if (result === "FAILED") return [{ event: "REQUEST_CHANGES", reason: `${subject} failed.` }];
  return result === "INCONCLUSIVE" ? [{ event: "COMMENT", reason: `${subject} gave no clear result.` }] : [];
}
