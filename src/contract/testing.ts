import { type Static, Type } from "@sinclair/typebox";
import { Closed, SchemaVersion } from "./common.ts";
import { Gate, Regressions } from "./gate.ts";

/** The tests' part of a pull request's review. The analyze job writes it, and the post job adds what the tests showed. */
export const Testing = Closed({
  schemaVersion: SchemaVersion,
  fixClaimed: Type.Boolean(),
  platform: Type.Optional(Type.String()),
  regressions: Type.Optional(Regressions),
  historyProblem: Type.Optional(Type.String({ description: "Why there are no `regressions`" })),
  awaited: Type.Boolean({ description: "Whether `gate` only stands in for a result of the test job" }),
  retestDue: Type.Optional(Type.Boolean({ description: "An earlier result was FAILED, and no test has run since" })),
  gate: Gate,
});
export type Testing = Static<typeof Testing>;
