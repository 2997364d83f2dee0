import { type Static, Type } from "@sinclair/typebox";
import { Claim } from "./claim.ts";
import { Closed, FilePath, OneOf, SchemaVersion, Sha } from "./common.ts";
import { Finding } from "./finding.ts";
import { Graphs } from "./graph.ts";
import { Usage } from "./model-use.ts";

export const Track = OneOf(["fast", "full"]);
export type Track = Static<typeof Track>;

export const Reviewed = Closed({
  file: FilePath,
  previous: Type.Optional(
    Type.String({ description: "Its counterpart at the base: itself, or in an earlier version" }),
  ),
});
export type Reviewed = Static<typeof Reviewed>;

export const Unreviewed = Closed({ file: FilePath, reason: Type.String() });
export type Unreviewed = Static<typeof Unreviewed>;

/** A part of the review that failed, such as a rule that threw. Any makes the outcome `incomplete`. */
export const Failure = Closed({ part: Type.String(), reason: Type.String() });
export type Failure = Static<typeof Failure>;

/** What calls for a model's judgement and got none. A review with such files never recommends approval. */
export const Unjudged = Closed({
  rules: Type.Array(Type.String()),
  guidelines: Type.Array(FilePath),
  files: Type.Array(Unreviewed, { description: "Source code, and files that no model is shown" }),
});
export type Unjudged = Static<typeof Unjudged>;

/** A finding that is not shown, and why. */
export const Discarded = Closed({
  id: Type.String(),
  rule: Type.String(),
  reason: Type.String({ description: "A name from the FAIL catalogue" }),
  detail: Type.String(),
});
export type Discarded = Static<typeof Discarded>;

/** A compatible change, for the changelog of `countersign diff`. */
export const ChangelogEntry = Closed({ kind: Type.String(), file: FilePath, message: Type.String() });
export type ChangelogEntry = Static<typeof ChangelogEntry>;

/** What a draft hands on to the review unchanged. */
export const coverage = {
  head: Type.Union([Sha, Type.Null()], { description: "The pinned commit; null for a folder" }),
  base: Type.Union([Sha, Type.Null()]),
  track: Track,
  reviewed: Type.Array(Reviewed),
  unreviewed: Type.Array(Unreviewed),
  failures: Type.Array(Failure),
  notes: Type.Array(Type.String()),
  rulesRun: Type.Array(Type.String(), { description: "The rules that ran to their end" }),
  changelog: Type.Array(ChangelogEntry),
  unjudged: Type.Optional(Unjudged),
  reading: Type.Optional(Type.String({ description: "What a model takes the pull request to be for" })),
  usage: Type.Optional(Type.Array(Usage)),
};

/** The reviewer's output. Nothing in it is shown until the critic has checked it. */
export const Draft = Closed({
  schemaVersion: SchemaVersion,
  ...coverage,
  findings: Type.Array(Finding),
  discarded: Type.Optional(
    Type.Array(Discarded, { description: "What a model said that could not be made a finding" }),
  ),
  graphs: Type.Optional(Graphs),
  claims: Type.Array(Claim),
});
export type Draft = Static<typeof Draft>;
