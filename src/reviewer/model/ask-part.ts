import type { Discarded } from "../../contract/draft.ts";
import { findingId } from "../../contract/identity.ts";
import { fits } from "../../contract/validate.ts";
import type { LikelyMiss } from "../../contract/verdict.ts";
import { asData } from "../../model/data.ts";
import { type Model, ModelError, type Tool } from "../../model/model.ts";
import { guidelineRule } from "../../rules/statements/guideline.ts";
import type { Document } from "../../source/documents.ts";
import { type Candidate, placeOf } from "../candidate.ts";
import type { Part } from "./parts.ts";
import { Answer, type Pass, Proposal, requested } from "./passes.ts";
import { candidateFrom } from "./proposal.ts";

/** What every question of one review shares. */
export interface Desk {
  model: Model;
  tools: readonly Tool[];
  guidelines: readonly Document[];
  reading: string | undefined;
  /** What the rules have found. */
  found: readonly Candidate[];
  hints: readonly LikelyMiss[];
}

export interface Outcome {
  part: Part;
  pass: Pass;
  results: (Candidate | Discarded)[];
  error?: ModelError;
}

/** Of the budget. A finding that the critic cannot afford to check is lost. */
const criticShare = 0.25;
const maxKnown = 15;
const maxFindings = 20;

export const covers = ({ pieces }: Part, file: string, line: number) =>
  pieces.some(({ subject, rows }) => subject.file === file && rows.some((row) => row.line === line));

export async function askPart(part: Part, pass: Pass, desk: Desk): Promise<Outcome> {
  const { model, tools, guidelines } = desk;
  try {
    const { findings } = await model.ask({
      name: "findings",
      instructions: pass.instructions,
      material: materialFor(part, pass, desk),
      schema: Answer,
      requested,
      tools,
      leave: model.budget.limit * criticShare,
    });
    const results = findings
      .slice(0, maxFindings)
      .map((item) => (fits(Proposal, item) ? candidateFrom(item, pass, part, guidelines) : malformed(item)));
    if (findings.length === 0 || findings.some((item) => fits(Proposal, item))) return { part, pass, results };
    return { part, pass, results, error: new ModelError("malformed", "None of its findings fitted the schema.") };
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    return { part, pass, results: [], error };
  }
}

const malformed = (item: unknown): Discarded => ({
  id: findingId("unknown", JSON.stringify(item)),
  rule: "unknown",
  reason: "missing-inputs",
  detail: "The model's finding does not fit the schema.",
});

function materialFor(part: Part, { rules }: Pass, { guidelines, reading, found, hints }: Desk): string {
  const files = new Set(part.pieces.map(({ subject }) => subject.file));
  const known = found.flatMap(({ anchor, counterpart, violation }) => {
    const { file } = anchor.document;
    if (counterpart || !files.has(file)) return [];
    const { line } = placeOf(anchor);
    return covers(part, file, line) ? `line ${line}: ${violation.message}` : [];
  });
  const suspected = hints.filter(({ file, line }) => covers(part, file, line));
  const list = (label: string, lines: readonly string[]) => (lines.length > 0 ? [asData(label, lines.join("\n"))] : []);
  return [
    ...(rules.some(({ id }) => id === guidelineRule.id) ? guidelines : []).map(({ file, content }) =>
      asData(`the guidelines in ${file}`, content.text),
    ),
    ...list("what the pull request says it is for", part.kind === "code" && reading ? [reading] : []),
    ...part.pieces.map(({ text }) => text),
    ...list("already reported: do not repeat these", known.slice(0, maxKnown)),
    ...list(
      "suspected by the critic: report those that you agree with, at the same line",
      suspected.map(({ file, line, rule, message }) => `${file}:${line} ${rule}: ${message}`),
    ),
  ].join("\n");
}
