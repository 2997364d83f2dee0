import { type Static, Type } from "@sinclair/typebox";
import { Closed, Digest, FilePath, Line, OneOf, SchemaVersion, Severity, Sha } from "./common.ts";
import { Confidence } from "./finding.ts";

export const Iteration = Type.Integer({ minimum: 1, maximum: 3 });

export const Tracks = Closed({
  finding: OneOf(["pass", "warn", "fail", "invalidated"]),
  graph: OneOf(["pass", "warn", "fail-fabrication", "na"]),
  reconciliation: OneOf(["pass", "warn", "fail", "na"]),
  coverage: OneOf(["approve", "request-expansion", "needs-discussion"]),
});
export type Tracks = Static<typeof Tracks>;

export const Annotation = Closed({
  id: Type.String(),
  result: OneOf(["pass", "fail"]),
  confidence: Confidence,
  severity: Type.Optional(Severity),
  reason: Type.Optional(Type.String({ description: "A name from the FAIL catalogue" })),
  detail: Type.Optional(Type.String()),
});
export type Annotation = Static<typeof Annotation>;

/** Something that the critic's own walk found and the draft does not have. */
export const LikelyMiss = Closed({
  key: Type.String({ description: "The same in every round" }),
  rule: Type.Optional(Type.String()),
  file: FilePath,
  line: Line,
  message: Type.String(),
});
export type LikelyMiss = Static<typeof LikelyMiss>;

export const Declined = Closed({ ...LikelyMiss.properties, rationale: Type.String({ minLength: 1 }) });
export type Declined = Static<typeof Declined>;

export const Verdict = Closed({
  schemaVersion: SchemaVersion,
  subject: Type.String({ description: "OWNER/REPO#N, or `local`" }),
  head: Type.Union([Sha, Type.Null()]),
  base: Type.Union([Sha, Type.Null()]),
  draftDigest: Digest,
  iteration: Iteration,
  tracks: Tracks,
  annotations: Type.Array(Annotation, { description: "One for each finding; a finding with none has failed" }),
  fabricated: Type.Array(Type.String(), { description: "The ids of the graph nodes and edges that are not proven" }),
  likelyMisses: Type.Array(LikelyMiss),
});
export type Verdict = Static<typeof Verdict>;
