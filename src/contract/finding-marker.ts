import type { Claim } from "./claim.ts";
import type { Finding } from "./finding.ts";
import { htmlComment, inertJson, jsonOrUndefined, lastLineComment } from "./html-comment.ts";
import { type KeptProof, packProof, unpackProof } from "./kept-proof.ts";
import { fieldsOf, shaPattern } from "./marker.ts";
import type { ThreadComment } from "./thread.ts";

export interface FindingMarker {
  rule?: string;
  severity?: string;
  findings: KeptProof[];
  /** The threads that this comment takes over from. */
  replaces: string[];
}

interface Circumstances {
  head: string | null;
  claims: readonly Claim[];
  criticRan: boolean;
  replaces: readonly string[];
}

const signature = "posted-by: countersign";
const rulePattern = /^\w[\w./-]{0,99}$/;
const maxProofLength = 4000;
const maxProofsLength = 30_000;
const maxReasonLength = 1000;

/** The last line of a comment that raises `lead` and its repeats. What cannot be said is left out; it never throws. */
export function findingMarker([lead, ...repeats]: readonly [Finding, ...Finding[]], context: Circumstances): string {
  const reason = lead.override && inertJson(lead.override.reason);
  const fault = !rulePattern.test(lead.rule)
    ? "rule-id-missing"
    : reason && reason.length > maxReasonLength && "override-reason-truncated";
  const verdict = lead.override ? "override" : (lead.confidence ?? "high") === "high" ? "pass" : "warn";
  const description = fault
    ? { telemetry: "degraded", reason: fault }
    : {
        rule: lead.rule,
        severity: lead.severity,
        classification: lead.classification,
        critic: context.criticRan || lead.override ? verdict : "unknown",
        "head-sha": shaPattern.test(context.head ?? "") && context.head,
        "downstream-rule": rulePattern.test(lead.downstreamRule ?? "") && lead.downstreamRule,
        "override-reason": reason,
      };
  const room = Math.min(maxProofLength, maxProofsLength / (repeats.length + 1));
  const fields = {
    ...description,
    findings: inertJson([lead, ...repeats].map((finding) => packProof(finding, context.claims, room))),
    replaces: context.replaces.length > 0 && inertJson(context.replaces),
  };
  const written = Object.entries(fields).flatMap(([key, value]) => (value ? `${key}: ${value}` : []));
  return htmlComment([signature, ...written].join(" | "));
}

/** Undefined unless we wrote the comment and the marker is its last line. */
export function readFindingMarker({ ours, body }: Pick<ThreadComment, "ours" | "body">): FindingMarker | undefined {
  const content = ours ? lastLineComment(body) : undefined;
  if (!content?.startsWith(`${signature} | `)) return undefined;
  const fields = fieldsOf(content, ": ");
  const list = (key: string): unknown[] => [jsonOrUndefined(fields.get(key))].flat();
  return {
    rule: fields.get("rule"),
    severity: fields.get("severity"),
    findings: list("findings").flatMap((stored) => unpackProof(stored) ?? []),
    replaces: list("replaces").filter((id) => typeof id === "string"),
  };
}
