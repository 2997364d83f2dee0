import { type Static, Type } from "@sinclair/typebox";
import { Closed, Digest, FilePath, Line, OneOf, SchemaVersion } from "./common.ts";
import { defaultMaxAlternatives } from "./defaults.ts";
import { Trial } from "./gate.ts";
import { Usage } from "./model-use.ts";
import { Rewording } from "./rewording.ts";

const Name = Type.String({ pattern: "^(pr|pr-plus-reviewer|try-fix-\\d+)$" });
const Round = Type.Integer({ minimum: 1, maximum: 2 });
const Count = Type.Integer({ minimum: 0 });
const Diff = Type.String({ description: "Against the head, for `git apply`" });
const Removes = Type.Array(Type.String(), { description: "The Blocking findings that it does away with" });
const Notes = Type.Array(Type.String(), { description: "What could not be done, and why" });

/** A fix other than the pull request as it stands. It has a `diff`, or else it is `rejected`. */
export const Candidate = Closed({
  name: Name,
  round: Round,
  idea: Type.String(),
  rejected: Type.Optional(Type.String()),
  diff: Type.Optional(Diff),
  fingerprint: Type.Optional(Digest),
  removes: Removes,
  trial: Type.Optional(Trial),
});
export type Candidate = Static<typeof Candidate>;

/** What `propose` leaves: the candidates of this round and the one before. */
export const Proposals = Closed({
  schemaVersion: SchemaVersion,
  round: Round,
  answered: Type.Boolean({ description: "Whether the model was asked for alternatives, and answered" }),
  candidates: Type.Array(Candidate),
  notes: Notes,
  rewording: Type.Optional(Rewording),
  usage: Type.Array(Usage, { description: "Of the whole review so far" }),
});
export type Proposals = Static<typeof Proposals>;

/** What `trial` leaves. The code under test can forge it, so it has no place for a diff. */
export const Trials = Closed({
  schemaVersion: SchemaVersion,
  results: Type.Array(Closed({ name: Name, trial: Trial })),
});
export type Trials = Static<typeof Trials>;

export const Standing = Closed({
  name: Name,
  round: Type.Optional(Round),
  idea: Type.String(),
  state: OneOf(["tested", "untested", "rejected"]),
  reason: Type.Optional(Type.String()),
  passed: Count,
  mended: Type.Integer({ minimum: 0, description: "Tests that fail without any fix and pass with this" }),
  broken: Type.Integer({ minimum: 0, description: "Tests that pass with the pull request and not with this" }),
  removes: Removes,
});
export type Standing = Static<typeof Standing>;

export const Comparison = Closed({
  winner: Type.Union([Name, Type.Null()], { description: "Null when nothing was compared" }),
  summary: Type.String(),
  tests: Type.Integer({ minimum: 0, description: "How many tests judged the candidates" }),
  standings: Type.Array(Standing, { description: "Best first" }),
  diff: Type.Optional(Diff),
  replaces: Type.Array(Closed({ file: FilePath, first: Line, last: Line }), {
    description: "The lines of the head that a winning alternative would replace",
  }),
  notes: Notes,
});
export type Comparison = Static<typeof Comparison>;

/** The keys of the config file that are about alternative fixes. */
export const candidateKeys = {
  "max-alternatives": Type.Integer({
    minimum: 0,
    maximum: 8,
    default: defaultMaxAlternatives,
    description: "Tested in one review",
  }),
  "edit-description": Type.Boolean({ default: false, description: "Applies a recommended title and description" }),
};
