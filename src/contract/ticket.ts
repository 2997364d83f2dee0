import { type Static, Type } from "@sinclair/typebox";
import { Closed, Digest, SchemaVersion, Sha } from "./common.ts";
import { Session } from "./session.ts";
import { Ruling } from "./state.ts";

const Id = Type.Integer({ minimum: 1 });

/** Any job can replace any artifact, so its id and digest travel as a job output and the reader checks both. */
export const ArtifactRef = Closed({ run: Id, artifact: Id, digest: Digest });
export type ArtifactRef = Static<typeof ArtifactRef>;

/** Picks up a saved review in place of a new analysis. */
export const Resume = Closed({
  saved: ArtifactRef,
  /** The test job's results, where no critic lived to see them posted. */
  tests: Type.Optional(ArtifactRef),
  apply: Type.Optional(Type.Array(Type.String(), { description: "What a maintainer approved; empty for the plan" })),
  verdict: Type.Optional(Type.Integer({ description: "The comment in which a maintainer pasted it" })),
  skipCritic: Type.Optional(Type.Literal(true)),
});
export type Resume = Static<typeof Resume>;

/** What the trigger authorised. It is a job output, so no later job can change it. */
export const Ticket = Closed({
  schemaVersion: SchemaVersion,
  number: Id,
  session: Session,
  cloneUrl: Type.String(),
  mayRunCode: Type.Boolean({ description: "Whether a job may run the code of the pull request" }),
  whyNoCode: Type.Optional(Type.String()),
  fromFork: Type.Boolean(),
  /** Where no code may run: a saved review of the same commits, whose test results still hold. */
  tested: Type.Optional(ArtifactRef),
  testsFailed: Type.Optional(Type.Boolean({ description: "As in the state; absent if that knows no review" })),
  waivers: Type.Array(Ruling),
  overrides: Type.Array(Ruling),
  resume: Type.Optional(Resume),
});
export type Ticket = Static<typeof Ticket>;

/** A run to start on another branch, for `-b`. */
export const Redirect = Closed({ branch: Type.String(), comment: Id });
export type Redirect = Static<typeof Redirect>;

/** What `/review tests` asks about. It needs no ticket: it takes no lock and runs no code. */
export const Inquiry = Closed({ number: Id, command: Id, head: Sha, baseTip: Sha, cloneUrl: Type.String() });
export type Inquiry = Static<typeof Inquiry>;
