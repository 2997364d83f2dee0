import { type Static, Type } from "@sinclair/typebox";
import { Closed, SchemaVersion } from "./common.ts";
import { Gate, Regressions } from "./gate.ts";
import { TestRecord } from "./test-record.ts";

/** The tests' part of a pull request's review. The analyze job writes it, and the post job adds what the tests showed. */
export const Testing = Closed({
  schemaVersion: SchemaVersion,
  fixClaimed: Type.Boolean(),
  platform: Type.Optional(Type.String()),
  regressions: Type.Optional(Regressions),
  historyProblem: Type.Optional(Type.String({ description: "Why there are no `regressions`" })),
  awaited: Type.Boolean({ description: "Whether `gate` only stands in for a result of the test job" }),
  retestDue: TestRecord.properties.retestDue,
  /** An earlier FAILED result of this very commit, which holds since no test has run. */
  standing: Type.Optional(TestRecord),
  gate: Gate,
});
export type Testing = Static<typeof Testing>;
