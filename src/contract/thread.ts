import { type Static, Type } from "@sinclair/typebox";
import { Closed, FilePath, Line, OneOf } from "./common.ts";

export const ThreadComment = Closed({
  author: Type.String({ description: "A login; empty for a deleted account" }),
  ours: Type.Boolean({ description: "The host says that we wrote it (GitHub's `viewerDidAuthor`)" }),
  body: Type.String(),
});
export type ThreadComment = Static<typeof ThreadComment>;

/** A conversation on a line, or on a whole file, where both lines are null. Lists of them are oldest first. */
export const Thread = Closed({
  id: Type.String(),
  url: Type.String(),
  file: FilePath,
  line: Type.Union([Line, Type.Null()], { description: "At the head; null when the host has lost the place" }),
  originalLine: Type.Union([Line, Type.Null()]),
  resolved: Type.Boolean(),
  comments: Type.Array(ThreadComment, { description: "Oldest first" }),
});
export type Thread = Static<typeof Thread>;

export const ReviewEvent = OneOf(["APPROVE", "REQUEST_CHANGES", "COMMENT"]);
export type ReviewEvent = Static<typeof ReviewEvent>;

/** A formal review by our account. Lists of them are oldest first. */
export const PastReview = Closed({
  id: Type.String(),
  event: ReviewEvent,
  dismissed: Type.Boolean(),
  body: Type.String({ description: "Other workflows post as the same account, so the marker in it counts too" }),
});
export type PastReview = Static<typeof PastReview>;
