import { type Static, Type } from "@sinclair/typebox";
import { Closed, Digest, FilePath, OneOf, SchemaVersion, Sha } from "./common.ts";
import { Config } from "./config.ts";

const CommitSide = Closed({
  kind: Type.Literal("commit"),
  sha: Sha,
  ref: Type.Optional(Type.String({ description: "The local name that led to this commit, to see whether it moved" })),
});

const FolderSide = Closed({
  kind: OneOf(["folder", "worktree"]),
  path: Type.String(),
  files: Type.Record(Type.String(), Digest, { description: "The files that were changed or read" }),
});

export const Side = Type.Union([CommitSide, FolderSide]);
export type Side = Static<typeof Side>;

export const FileChange = Closed({
  status: OneOf(["added", "modified", "deleted", "renamed"]),
  file: FilePath,
  from: Type.Optional(FilePath),
});
export type FileChange = Static<typeof FileChange>;

export const PullRequestRef = Closed({
  repository: Type.String({ pattern: "^[\\w.-]+/[\\w.-]+$" }),
  number: Type.Integer({ minimum: 1 }),
  labels: Type.Array(Type.String()),
  draft: Type.Boolean(),
  conflicting: Type.Boolean(),
});
export type PullRequestRef = Static<typeof PullRequestRef>;

export const ReviewOptions = Type.Partial(
  Closed({
    only: Type.Array(Type.String()),
    all: Type.Boolean(),
    platform: Type.String(),
    paths: Type.Array(Type.String(), { description: "What `check` and `diff` were given, from the head's root" }),
  }),
);
export type ReviewOptions = Static<typeof ReviewOptions>;

/** What is under review. `check` has no base. */
export const Session = Closed({
  schemaVersion: SchemaVersion,
  command: OneOf(["review", "check", "diff"]),
  head: Side,
  base: Type.Union([Side, Type.Null()]),
  pullRequest: Type.Optional(PullRequestRef),
  options: ReviewOptions,
  config: Config,
  changes: Type.Optional(Type.Array(FileChange, { description: "Saved when the head is not a commit" })),
});
export type Session = Static<typeof Session>;
