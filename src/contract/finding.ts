import { type Static, Type } from "@sinclair/typebox";
import { Evidence } from "./claim.ts";
import { Category, Closed, FilePath, Line, OneOf, Pointer, Severity } from "./common.ts";

const site = {
  side: Type.Optional(Type.Literal("base", { description: "Set when the file is gone from the head" })),
  file: FilePath,
  line: Line,
  column: Type.Optional(Line),
  excerpt: Type.String({ description: "That line's text; of a very long line, the part that starts at `column`" }),
  pointer: Type.Optional(Pointer),
  evidence: Evidence,
};

/** A place in a file, with the proof of what stands there. */
export const Site = Closed(site);
export type Site = Static<typeof Site>;

/** Replaces whole lines of the finding's file. No lines means that they are deleted. */
export const Suggestion = Closed({ startLine: Line, endLine: Line, lines: Type.Array(Type.String()) });
export type Suggestion = Static<typeof Suggestion>;

/** What LintDiff said of a fix that would fail it. */
export const Downstream = Closed({
  edits: Type.Array(Closed({ pointer: Pointer, value: Type.Optional(Type.Unknown()) }), {
    description: "The fix, in the finding's file. No value removes",
  }),
  errors: Type.Array(
    Closed({
      rule: Type.String(),
      file: FilePath,
      path: Type.Array(Type.Union([Type.String(), Type.Integer()]), { description: "The linter's own JSON path" }),
      message: Type.String(),
    }),
  ),
  suppression: Type.String({ description: "YAML for the readme that suppresses exactly those errors" }),
});
export type Downstream = Static<typeof Downstream>;

export const Confidence = OneOf(["high", "medium", "low"]);
export type Confidence = Static<typeof Confidence>;

export const Finding = Closed({
  id: Type.String({ pattern: "^[a-f][0-9a-f]{9}$" }),
  rule: Type.String(),
  severity: Severity,
  classification: OneOf(["new", "existing"]),
  breaking: Type.Boolean(),
  message: Type.String({ description: "Plain text, with names in backticks" }),
  ...site,
  element: Type.String({ description: "The API element or the code that it is about; with `rule`, it gives `id`" }),
  category: Category,
  origin: OneOf(["rule", "heuristic", "model"]),
  quote: Type.String({ description: "The rule's statement, verbatim" }),
  fix: Type.String({ description: "What to do, in words" }),
  suggestion: Type.Optional(Suggestion),
  operations: Type.Optional(Type.Array(Type.String(), { description: "The operations affected" })),
  alsoAt: Type.Optional(Type.Array(Site, { description: "Other places with the same cause" })),
  counterpart: Type.Optional(Closed({ file: FilePath, pointer: Type.Optional(Pointer), evidence: Evidence })),
  confidence: Type.Optional(Confidence),
  lintDiff: Type.Optional(
    Type.Array(Type.String(), {
      description: "Set when only these of the rule's counterparts in LintDiff check this fault",
    }),
  ),
  downstreamRule: Type.Optional(Type.String({ description: "The LintDiff rule that the plain fix would trip" })),
  downstream: Type.Optional(Downstream),
  waived: Type.Optional(Closed({ by: Type.String(), reason: Type.String() })),
  override: Type.Optional(Closed({ by: Type.String(), reason: Type.String() })),
});
export type Finding = Static<typeof Finding>;
