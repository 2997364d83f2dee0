import { type Static, Type } from "@sinclair/typebox";
import { Claim } from "./claim.ts";
import { Closed, FilePath, OneOf, SchemaVersion, Sha } from "./common.ts";
import { Finding } from "./finding.ts";
import { Graphs } from "./graph.ts";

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
};

/** The reviewer's output. Nothing in it is shown until the critic has checked it. */
export const Draft = Closed({
  schemaVersion: SchemaVersion,
  ...coverage,
  findings: Type.Array(Finding),
  graphs: Type.Optional(Graphs),
  claims: Type.Array(Claim),
});
export type Draft = Static<typeof Draft>;
