import { type Static, Type } from "@sinclair/typebox";
import { Closed, OneOf, SchemaVersion } from "./common.ts";

export const CheckFailure = Closed({
  check: Type.String(),
  url: Type.Optional(Type.String()),
  test: Type.Optional(Type.String()),
  message: Type.Optional(Type.String({ description: "From the log, which the pull request's code controls" })),
  cause: OneOf(["pull-request", "unrelated", "needs-person", "not-enough-data"]),
  evidence: Type.Array(Type.String(), { minItems: 1 }),
});
export type CheckFailure = Static<typeof CheckFailure>;

/** The answer to `/review tests`. */
export const CheckFailures = Closed({
  schemaVersion: SchemaVersion,
  verdict: OneOf(["not-ready", "needs-person", "not-enough-data", "ready", "no-failures"]),
  reason: Type.String(),
  failures: Type.Array(CheckFailure),
  omitted: Type.Integer({ minimum: 0, description: "Failures that count towards the verdict but are not listed" }),
  pending: Type.Array(Type.String()),
});
export type CheckFailures = Static<typeof CheckFailures>;
