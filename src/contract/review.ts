import { type Static, Type } from "@sinclair/typebox";
import { Comparison } from "./candidates.ts";
import { Claim } from "./claim.ts";
import { Closed, OneOf, SchemaVersion } from "./common.ts";
import { coverage, Discarded } from "./draft.ts";
import { Finding } from "./finding.ts";
import { Gate } from "./gate.ts";
import { GraphsProduced } from "./graph.ts";
import { Rewording } from "./rewording.ts";
import { Declined, Verdict } from "./verdict.ts";

export const Outcome = OneOf(["clean", "comments", "changes-requested", "not-reviewed", "incomplete", "invalidated"]);
export type Outcome = Static<typeof Outcome>;

export const Dropped = Discarded;
export type Dropped = Static<typeof Dropped>;

/** Mermaid source for each view; empty where there is nothing to draw. */
export const Diagrams = Closed({
  resource: Type.String(),
  operation: Type.String(),
  sensitiveData: Type.String(),
  versionDelta: Type.String(),
});
export type Diagrams = Static<typeof Diagrams>;

/** What survived the critic, most important first. */
export const Review = Closed({
  schemaVersion: SchemaVersion,
  outcome: Outcome,
  ...coverage,
  findings: Type.Array(Finding),
  dropped: Type.Array(Dropped),
  graphs: Diagrams,
  graphsProduced: GraphsProduced,
  claims: Type.Array(Claim),
  verdict: Type.Optional(
    Type.Omit(Verdict, ["annotations"], { description: "The critic's last; none if it was skipped" }),
  ),
  declined: Type.Optional(Type.Array(Declined, { description: "Likely misses that the reviewer turned down" })),
  gate: Type.Optional(Gate),
  comparison: Type.Optional(Comparison),
  rewording: Type.Optional(Rewording),
});
export type Review = Static<typeof Review>;
