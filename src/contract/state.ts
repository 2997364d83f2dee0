import { type Static, Type } from "@sinclair/typebox";
import { Digest, Sha } from "./common.ts";

const Id = Type.Integer({ minimum: 1 });
const Time = Type.String({ description: "ISO 8601, in UTC" });
const Artifact = Type.Object({ run: Id, artifact: Id, digest: Digest });

/** A maintainer's word on one finding. */
export const Ruling = Type.Object({ id: Type.String(), by: Type.String(), reason: Type.String() });
export type Ruling = Static<typeof Ruling>;

/** What one run tells the next, in the summary comment. Every object is open: later releases add keys. */
export const State = Type.Object({
  schemaVersion: Type.Integer({ minimum: 1 }),
  head: Type.Optional(Sha),
  reviewedAt: Type.Optional(Time),
  lock: Type.Optional(Type.Object({ run: Id, attempt: Id })),
  started: Type.Optional(
    Type.Object(
      { head: Sha, at: Time, comment: Type.Optional(Id) },
      { description: "The last review that began, however it ended, and the command that asked for it" },
    ),
  ),
  waiting: Type.Optional(Type.String({ description: "What the saved review waits for: `approval` or `verdict`" })),
  options: Type.Optional(
    Type.Partial(
      Type.Object({
        platform: Type.String(),
        branch: Type.String(),
        only: Type.Array(Type.String()),
        all: Type.Boolean(),
      }),
    ),
  ),
  saved: Type.Optional(Artifact),
  /** Test results that are not part of `saved` yet. */
  tests: Type.Optional(Artifact),
  testsFailed: Type.Optional(Type.Boolean({ description: "The last result of the gate or the deep tests was FAILED" })),
  waivers: Type.Optional(Type.Array(Ruling)),
  overrides: Type.Optional(Type.Array(Ruling)),
  reruns: Type.Optional(Type.Array(Time, { description: "When the scanner started its recent reruns" })),
});
export type State = Static<typeof State>;
