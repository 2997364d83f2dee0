import { Type } from "@sinclair/typebox";
import { Closed, OneOf } from "../../contract/common.ts";
import { Confidence, type Finding } from "../../contract/finding.ts";
import { capSeverity } from "../../contract/order.ts";
import type { Annotation } from "../../contract/verdict.ts";
import { asData } from "../../model/data.ts";
import { type Row, rowLegend, rowsAround, shown } from "../../model/excerpts.ts";
import type { Model, Tool } from "../../model/model.ts";
import { failed } from "../findings.ts";

const contextLines = 20;
const maxReason = 400;
/** Enough for a maintainer to know which finding went. */
const maxMessage = 200;

// The reason comes first, so that the verdict follows from it.
const ruling = { reason: Type.String(), verdict: OneOf(["concur", "dispute", "refute"]), confidence: Confidence };

const instructions = `You are the critic of a code review. Try to refute the finding: read its lines, and look up with the tools whatever would show it to be wrong. ${rowLegend}
refute: the rule does not apply, the scenario cannot happen, or this change did not bring the fault.
dispute: there is a fault, but it is less serious than the finding says.
concur: you tried, and it stands.
Confidence is high when the lines settle it, medium when it takes judgement, low when it takes a guess.`;

/** Asks in a fresh context. The answer can confirm, downgrade or drop this one finding, and nothing else. */
export async function refute(finding: Finding, rows: Row[], model: Model, tools: readonly Tool[]): Promise<Annotation> {
  const { id, rule, quote, severity, file, line, message, fix, suggestion } = finding;
  const { reason, verdict, confidence } = await model.ask({
    name: "ruling",
    instructions,
    material: [
      asData("the finding", JSON.stringify({ rule, says: quote, severity, file, line, message, fix, suggestion })),
      asData(file, shown(rowsAround(rows, line, contextLines))),
    ].join("\n"),
    schema: Type.Object(ruling),
    requested: Closed(ruling),
    tools,
  });
  if (verdict === "refute")
    return failed(id, {
      reason: "rule-misapplied",
      detail: `Line ${line} of \`${file}\`: ${message.slice(0, maxMessage)} The model critic refuted it: ${reason.slice(0, maxReason)}`,
    });
  const stands = verdict === "concur" && confidence !== "low";
  return { id, result: "pass", confidence, severity: stands ? severity : capSeverity(severity, "warning") };
}
