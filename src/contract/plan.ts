import { type Static, Type } from "@sinclair/typebox";
import { Claim } from "./claim.ts";
import { Closed, FilePath, Line, OneOf, SchemaVersion, Sha } from "./common.ts";
import { Outcome } from "./review.ts";
import { ReviewEvent } from "./thread.ts";

const Body = Type.String({ minLength: 1, maxLength: 65_536, description: "Markdown, to be posted byte for byte" });
const Ids = Type.Array(Type.String(), { description: "The findings that it raises" });
const threadRef = { thread: Type.String(), url: Type.String() };

/** On the head's side of the diff. With `startLine`, both ends are in one hunk. */
export const InlineComment = Closed({
  file: FilePath,
  line: Line,
  startLine: Type.Optional(Line),
  body: Body,
  findings: Ids,
});
export type InlineComment = Static<typeof InlineComment>;

export const FileComment = Closed({ file: FilePath, body: Body, findings: Ids });
export type FileComment = Static<typeof FileComment>;

export const Reply = Closed({ ...threadRef, body: Body });
export type Reply = Static<typeof Reply>;

/** A thread that is resolved only when a maintainer names its `id` in `/review apply`. */
export const Proposal = Closed({ ...threadRef, id: Type.String(), reason: Type.String() });
export type Proposal = Static<typeof Proposal>;

/** What becomes of an open finding. `thread` is the earlier thread that the scenario is about. */
export const Placement = Closed({
  id: Type.String(),
  scenario: OneOf(["POST-NEW", "SKIP-COVERED", "RESOLVE-AND-REPOST", "REPLY-LINE-SHIFT"]),
  place: OneOf(["inline", "file", "thread", "summary", "overflow", "held"]),
  thread: Type.Optional(Type.String()),
  url: Type.Optional(Type.String()),
  judged: Type.Optional(Type.Boolean({ description: "A model judged that the thread is about this finding" })),
});
export type Placement = Static<typeof Placement>;

/** A thread whose fault is gone. The claims held when it began; of each finding's, one must be false at the head. */
export const Fix = Closed({
  ...threadRef,
  scenario: OneOf(["THANK-AND-RESOLVE", "PROPOSE-HUMAN-RESOLVE"]),
  rule: Type.Optional(Type.String()),
  file: Type.String({ description: "The thread's file, under its name at the head" }),
  claims: Type.Array(Claim),
});
export type Fix = Static<typeof Fix>;

/** The colour and description are for creating a label that is missing. */
export const Label = Closed({ name: Type.String(), color: Type.String(), description: Type.String() });
export type Label = Static<typeof Label>;

export const CommitStatus = Closed({
  state: OneOf(["pending", "success", "failure", "error"]),
  description: Type.String({ maxLength: 140 }),
});
export type CommitStatus = Static<typeof CommitStatus>;

const writes = {
  review: Type.Union([Closed({ event: ReviewEvent, body: Body, comments: Type.Array(InlineComment) }), Type.Null()], {
    description: "Null when there is no new thread and the event stands",
  }),
  fileComments: Type.Array(FileComment),
  replies: Type.Array(Reply),
  resolve: Type.Array(Closed(threadRef), { description: "To be done after the comments and replies are posted" }),
  dismiss: Type.Array(Closed({ review: Type.String(), message: Body })),
  labels: Closed({
    add: Type.Array(Label, { description: "Leaves out those that the session's pull request has" }),
    remove: Type.Array(Type.String(), { description: "Only those that the session's pull request has" }),
  }),
};

/** Everything that a run writes to a pull request. */
export const Plan = Closed({
  schemaVersion: SchemaVersion,
  head: Sha,
  outcome: Outcome,
  event: ReviewEvent,
  held: Type.Boolean({ description: "Waits for `/review apply`: only the summary and the status are written" }),
  ...writes,
  withheld: Type.Optional({ ...Closed(writes), description: "What `/review apply` would write; only for reading" }),
  proposed: Type.Array(Proposal),
  summary: Body,
  status: CommitStatus,
  placements: Type.Array(Placement),
  allCovered: Type.Boolean({ description: "There are open findings, and every one has its thread already" }),
  fixes: Type.Array(Fix),
});
export type Plan = Static<typeof Plan>;
