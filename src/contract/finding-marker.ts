import { Type } from "@sinclair/typebox";
import { Claim } from "./claim.ts";
import type { Finding } from "./finding.ts";
import { htmlComment, inertJson, jsonOrUndefined, lastLineComment } from "./html-comment.ts";
import { fieldsOf, shaPattern } from "./marker.ts";
import type { ThreadComment } from "./thread.ts";
import { fits } from "./validate.ts";

/** A finding as its comment remembers it. `claim` is the deciding claim, where that fits. */
export interface Raised {
  id: string;
  file?: string;
  claim?: Claim;
  /** A model raised it, so silence about it proves nothing. */
  model?: boolean;
}

export interface FindingMarker {
  rule?: string;
  findings: Raised[];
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
const maxRaisedLength = 1200;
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
  const fields = {
    ...description,
    findings: inertJson([lead, ...repeats].map((finding) => raised(finding, context.claims))),
    replaces: context.replaces.length > 0 && inertJson(context.replaces),
  };
  const written = Object.entries(fields).flatMap(([key, value]) => (value ? `${key}: ${value}` : []));
  return htmlComment([signature, ...written].join(" | "));
}

function raised({ id, file, origin, evidence }: Finding, claims: readonly Claim[]): Raised {
  const claim = claims[evidence[0] ?? -1];
  const least = { id, ...(origin === "model" && { model: true }) };
  const forms: Raised[] = [
    { ...least, file, claim },
    { ...least, file, claim: claim && implied(claim) },
    { ...least, file },
  ];
  return forms.find((form) => inertJson(form).length <= maxRaisedLength) ?? least;
}

/** A shorter claim that follows from this one: when it is false, so is this one. */
function implied(claim: Claim): Claim | undefined {
  const { side, file } = claim;
  if (claim.kind === "value" || claim.kind === "keys") return { kind: "present", side, file, pointer: claim.pointer };
  return claim.kind === "lines" ? { ...claim, lines: claim.lines.slice(0, 1) } : undefined;
}

const Stored = Type.Object({
  id: Type.String(),
  file: Type.Optional(Type.String()),
  claim: Type.Optional(Type.Unknown()),
  model: Type.Optional(Type.Boolean()),
});

/** Undefined unless we wrote the comment and the marker is its last line. A claim of an unknown kind is left out. */
export function readFindingMarker({ ours, body }: Pick<ThreadComment, "ours" | "body">): FindingMarker | undefined {
  const content = ours ? lastLineComment(body) : undefined;
  if (!content?.startsWith(`${signature} | `)) return undefined;
  const fields = fieldsOf(content, ": ");
  const list = (key: string): unknown[] => [jsonOrUndefined(fields.get(key))].flat();
  return {
    rule: fields.get("rule"),
    findings: list("findings")
      .filter((entry) => fits(Stored, entry))
      .map(({ claim, ...rest }) => (fits(Claim, claim) ? { ...rest, claim } : rest)),
    replaces: list("replaces").filter((id) => typeof id === "string"),
  };
}
