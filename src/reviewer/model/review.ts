import type { Failure } from "../../contract/draft.ts";
import { messageOf } from "../../contract/errors.ts";
import { mapFewAtOnce } from "../../model/few-at-once.ts";
import { ModelError } from "../../model/model.ts";
import { readOnlyTools } from "../../model/tools.ts";
import { guidelineRule } from "../../rules/statements/guideline.ts";
import type { Candidate } from "../candidate.ts";
import { askPart, covers } from "./ask-part.ts";
import { coverageOf } from "./coverage.ts";
import type { Judgement, Judging } from "./judgement.ts";
import { partsOf } from "./parts.ts";
import { passesFor } from "./passes.ts";
import { readingOf } from "./preflight.ts";
import { type Context, rulesFor, type Subject } from "./subjects.ts";

/** Small enough to be read with care. */
const maxPartTokens = 12_000;
const minPartsInBudget = 16;

/** The model's passes over the changed parts, side by side. */
export async function modelReview(
  subjects: readonly Subject[],
  context: Context,
  found: readonly Candidate[],
  judging: Judging,
): Promise<Judgement> {
  const { model, hints } = judging;
  const { guidelines, missing } = guidelinesOf(subjects, context);
  const passesOf = (kind: Subject["kind"]) =>
    passesFor(
      kind,
      rulesFor(kind, context).filter(({ id }) => id !== guidelineRule.id || guidelines.length > 0),
    );
  const idle = subjects.filter(({ kind }) => passesOf(kind).length === 0);
  const { parts, unshown } = partsOf(
    subjects.filter((subject) => !idle.includes(subject)),
    context,
    Math.min(maxPartTokens, model.budget.limit / minPartsInBudget),
  );
  const chosen = parts.filter((part) => hints?.some(({ file, line }) => covers(part, file, line)) ?? true);
  const hasCode = chosen.some(({ kind }) => kind === "code");
  const { reading, notes = [], failures = [] } = hasCode ? await preflight(subjects, judging) : {};

  const desk = { model, tools: readOnlyTools(context.workspace), guidelines, reading, found, hints: hints ?? [] };
  const questions = chosen.flatMap((part) => passesOf(part.kind).map((pass) => ({ part, pass })));
  const outcomes = await mapFewAtOnce(questions, ({ part, pass }) => askPart(part, pass, desk));
  const results = outcomes.flatMap((outcome) => outcome.results);
  const discarded = results.filter((result) => "reason" in result);
  const coverage = coverageOf(outcomes, model.name);
  const files = [
    ...unshown,
    ...idle.flatMap(({ file, kind }) =>
      kind === "code" ? { file, reason: "The rules for source code are off." } : [],
    ),
  ];
  return {
    ...coverage,
    candidates: results.filter((result) => "violation" in result),
    failures: [...missing, ...failures, ...coverage.failures],
    notes,
    extras: {
      usage: model.budget.usage,
      ...(reading && { reading }),
      ...(files.length > 0 && { unjudged: { rules: [], guidelines: [], files } }),
      ...(discarded.length > 0 && { discarded: [...new Map(discarded.map((each) => [each.id, each])).values()] }),
    },
  };
}

/** From the base, so that a change cannot rewrite what it is judged by. */
function guidelinesOf(subjects: readonly Subject[], context: Context) {
  const { workspace, session, rules } = context;
  const isUsed = subjects.length > 0 && rules.some(({ id }) => id === guidelineRule.id);
  const files = isUsed ? (session.config.guidelines ?? []) : [];
  const guidelines = (workspace.base ?? workspace.head).getAll(files);
  const missing = files
    .filter((file) => !guidelines.some((document) => document.file === file))
    .map((file): Failure => ({ part: `guidelines ${file}`, reason: "There is no such file before the change." }));
  return { guidelines, missing };
}

async function preflight(
  subjects: readonly Subject[],
  { model, description }: Judging,
): Promise<{ reading?: string; notes?: string[]; failures?: Failure[] }> {
  try {
    return description ? { reading: await readingOf(model, await description(), subjects) } : {};
  } catch (error) {
    return error instanceof ModelError
      ? { failures: [{ part: `model ${model.name} (pre-flight)`, reason: error.message }] }
      : { notes: [`The model was not shown the pull request's description: ${messageOf(error)}`] };
  }
}
