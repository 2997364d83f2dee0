import { type Static, Type } from "@sinclair/typebox";
import { Closed, FilePath, Line, SchemaVersion, Sha } from "./common.ts";
import { Draft, Reviewed } from "./draft.ts";
import { GraphsProduced } from "./graph.ts";
import { Plan } from "./plan.ts";
import { Declined, Iteration } from "./verdict.ts";

const FailSet = Type.Array(Closed({ id: Type.String(), rule: Type.String(), file: FilePath, line: Line }));
export type FailSet = Static<typeof FailSet>;

/** The ten things that a critic is told. None may be left out: what is empty is an empty list or null. */
export const CriticInputs = Closed({
  schemaVersion: SchemaVersion,
  format: Type.Literal("critic-inputs/v1"),
  subject: Type.String({ description: "OWNER/REPO#N, or `local`" }),
  sessionSha: Type.Union([Sha, Type.Null()], { description: "The pinned head; null for a folder" }),
  report: Draft,
  filesReviewed: Type.Array(Reviewed),
  previousVersion: Type.Union([Closed({ base: Type.Union([Sha, Type.Null()]) }), Type.Null()], {
    description: "Null when there is no base; each file's counterpart is in `filesReviewed`",
  }),
  reconciliation: Type.Union([Plan, Type.Literal("reconciliation skipped")]),
  priorFailSets: Closed({ last: FailSet, beforeLast: FailSet }),
  consideredAndDeclined: Type.Array(Declined),
  graphsProduced: GraphsProduced,
  iteration: Iteration,
});
export type CriticInputs = Static<typeof CriticInputs>;
