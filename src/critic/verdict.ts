import type { RuleStatement } from "../contract/catalogue.ts";
import type { CriticInputs } from "../contract/critic-inputs.ts";
import { digestOf } from "../contract/identity.ts";
import type { Annotation, Tracks, Verdict } from "../contract/verdict.ts";
import type { ClaimChecker } from "./claims.ts";
import { checkFindings, failed } from "./findings.ts";
import { checkGraphs, noGraphVerdict } from "./graph.ts";

const inputNames = [
  "subject",
  "sessionSha",
  "report",
  "filesReviewed",
  "previousVersion",
  "reconciliation",
  "priorFailSets",
  "consideredAndDeclined",
  "graphsProduced",
  "iteration",
] as const satisfies readonly (keyof CriticInputs)[];

/** One round of the critic. It can confirm, downgrade or fail a finding, and nothing else. */
export function criticise(inputs: CriticInputs, catalogue: readonly RuleStatement[], checker: ClaimChecker): Verdict {
  const { report } = inputs;
  const missing = inputNames.filter((name) => inputs[name] === undefined);
  const base = inputs.previousVersion?.base ?? null;
  const invalidated = missing.length === 0 && (report.head !== inputs.sessionSha || report.base !== base);
  const graph = missing.length > 0 || invalidated ? noGraphVerdict : checkGraphs(inputs, catalogue, checker);
  const withGraphFault = (annotation: Annotation) => {
    const fault = graph.faults.get(annotation.id);
    return fault ? failed(annotation.id, fault) : annotation;
  };
  const annotations =
    missing.length > 0
      ? (report?.findings ?? []).map(({ id }) =>
          failed(id, { reason: "missing-inputs", detail: `The critic was not given ${missing.join(", ")}.` }),
        )
      : invalidated
        ? []
        : checkFindings({ ...report, reviewed: inputs.filesReviewed }, catalogue, checker).map(withGraphFault);
  return {
    schemaVersion: 1,
    subject: inputs.subject,
    head: inputs.sessionSha,
    base,
    draftDigest: digestOf(report ?? null),
    iteration: inputs.iteration,
    tracks: {
      finding: invalidated ? "invalidated" : missing.length > 0 ? "fail" : findingTrack(annotations),
      graph: graph.track,
      reconciliation: "na",
      coverage: graph.likelyMisses.length > 0 ? "request-expansion" : "approve",
    },
    annotations,
    fabricated: graph.fabricated,
    likelyMisses: graph.likelyMisses,
  };
}

/** Nothing fails, and the reviewer has considered every likely miss. */
export const isConverged = ({ tracks, likelyMisses }: Verdict) =>
  tracks.finding !== "fail" && tracks.graph !== "fail-fabrication" && likelyMisses.length === 0;

export function findingTrack(annotations: readonly Annotation[]): Tracks["finding"] {
  if (annotations.some(({ result }) => result !== "pass")) return "fail";
  return annotations.some(({ confidence }) => confidence === "low") ? "warn" : "pass";
}
