import type { GateResult } from "../contract/gate.ts";
import type { LabelKind } from "../contract/labels.ts";
import { type Tested, testingLines, testingSections } from "../report/gate-markdown.ts";
import type { PlanOptions, Veto } from "./inputs.ts";

const labels: Record<GateResult, LabelKind> = {
  PASSED: "gate-passed",
  FAILED: "gate-failed",
  SKIPPED: "gate-skipped",
  INCONCLUSIVE: "gate-inconclusive",
};

/** The code under test can lie, so a result can only take approval away. Its words stay out of the commit status. */
export function testOptions(testing: Tested, repositoryUrl: string): PlanOptions {
  const { gate } = testing;
  return {
    vetoes: [...vetoOf("The test gate", gate.result), ...vetoOf("The deep tests", gate.deep?.result)],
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
