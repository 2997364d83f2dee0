import type { Gate, GateResult } from "../contract/gate.ts";
import type { LabelKind } from "../contract/labels.ts";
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

const hasFailed = ({ result, deep }: Gate) => result === "FAILED" || deep?.result === "FAILED";

export const leavesFailure = ({ gate, retestDue = false }: Testing) => retestDue || hasFailed(gate);

/** The code under test can lie, so a result can only take approval away. Its words stay out of the commit status. */
export function testOptions(testing: Tested & Pick<Testing, "retestDue">, repositoryUrl: string): PlanOptions {
  const { gate } = testing;
  const vetoes = [...vetoOf("The test gate", gate.result), ...vetoOf("The deep tests", gate.deep?.result)];
  return {
    vetoes: testing.retestDue && !hasFailed(gate) ? [retest, ...vetoes] : vetoes,
    labels: [labels[gate.result]],
    lines: testingLines(testing),
    statusNote: `Gate ${gate.result}${gate.deep ? `, deep tests ${gate.deep.result}` : ""}`,
    sections: testingSections(testing, repositoryUrl),
    addresses: [repositoryUrl],
  };
}

function vetoOf(subject: string, result: GateResult | undefined): Veto[] {
  if (result === "FAILED") return [{ event: "REQUEST_CHANGES", reason: `${subject} failed.` }];
  return result === "INCONCLUSIVE" ? [{ event: "COMMENT", reason: `${subject} gave no clear result.` }] : [];
}
