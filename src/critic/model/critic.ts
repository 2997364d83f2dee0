import type { RuleStatement } from "../../contract/catalogue.ts";
import type { Draft, Failure } from "../../contract/draft.ts";
import type { Finding } from "../../contract/finding.ts";
import type { Annotation, Verdict } from "../../contract/verdict.ts";
import type { Row } from "../../model/excerpts.ts";
import { mapFewAtOnce } from "../../model/few-at-once.ts";
import { type Model, ModelError } from "../../model/model.ts";
import { readOnlyTools } from "../../model/tools.ts";
import type { Sides } from "../../source/workspace.ts";
import { failed } from "../findings.ts";
import { findingTrack } from "../verdict.ts";
import { changesIn } from "./changes.ts";
import { likelyMisses } from "./misses.ts";
import { refute } from "./refute.ts";

/** Twice the comments that a review posts by default. */
const maxQuestions = 40;

/** Judges what claims cannot settle. It sees the findings and the files, and nothing of how the reviewer got there. */
export class ModelCritic {
  private readonly rulings = new Map<string, Annotation>();
  private readonly reasons = new Set<string>();
  private readonly judged: Set<string>;
  private readonly rowsOf: (file: string) => Row[];

  constructor(
    private readonly model: Model,
    private readonly sides: Sides,
    private readonly catalogue: readonly RuleStatement[],
    { reviewed }: Draft,
  ) {
    // By the catalogue, not by what a finding says of itself: no model is asked about a mechanical rule's finding.
    this.judged = new Set(catalogue.filter(({ needsJudgement }) => needsJudgement).map(({ id }) => id));
    this.rowsOf = changesIn(sides, reviewed);
  }

  get failures(): Failure[] {
    return Array.from(this.reasons, (reason) => ({ part: `model ${this.model.name} (critic)`, reason }));
  }

  /** `verdict`, with a ruling on each new finding whose claims hold and whose rule needs judgement. Each is asked once. */
  async judge({ findings }: Draft, verdict: Verdict): Promise<Verdict> {
    if (verdict.tracks.finding === "invalidated") return verdict;
    const passed = new Set(verdict.annotations.filter(({ result }) => result === "pass").map(({ id }) => id));
    const open = findings.filter(
      ({ id, rule, classification }) => passed.has(id) && classification === "new" && this.judged.has(rule),
    );
    // A heuristic's finding can stand as a Warning without a ruling, and a model's cannot.
    const unasked = open
      .filter(({ id }) => !this.rulings.has(id))
      .sort((a, b) => Number(b.origin === "model") - Number(a.origin === "model"));
    const tools = readOnlyTools(this.sides);
    await mapFewAtOnce(unasked, async (finding) => {
      const isPastLimit = this.rulings.size >= maxQuestions;
      if (isPastLimit && finding.origin !== "model") return;
      this.rulings.set(finding.id, unruled(finding));
      if (isPastLimit) this.reasons.add(`It rules on at most ${maxQuestions} findings.`);
      else
        await this.trying(async () =>
          this.rulings.set(finding.id, await refute(finding, this.rowsOf(finding.file), this.model, tools)),
        );
    });
    const annotations = verdict.annotations.map((own) => (passed.has(own.id) && this.rulings.get(own.id)) || own);
    const finding = verdict.tracks.finding === "fail" ? "fail" : findingTrack(annotations);
    return { ...verdict, annotations, tracks: { ...verdict.tracks, finding } };
  }

  /** `verdict`, with what the bias filters turn up in the changes to `files`. */
  async withMisses(draft: Draft, verdict: Verdict, filterIds: readonly string[], files: readonly string[]) {
    const filters = this.catalogue.filter(({ id }) => filterIds.includes(id));
    const misses = await this.trying(() => likelyMisses(this.model, draft, filters, files, this.rowsOf));
    if (!misses?.length) return verdict;
    const tracks = { ...verdict.tracks, coverage: "request-expansion" } as const;
    return { ...verdict, tracks, likelyMisses: [...verdict.likelyMisses, ...misses] };
  }

  private async trying<T>(ask: () => Promise<T>): Promise<T | undefined> {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      this.reasons.add(error.message);
      return undefined;
    }
  }
}

const unruled = ({ id, origin }: Finding): Annotation =>
  origin === "model"
    ? failed(id, { reason: "missing-inputs", detail: "The model critic gave no ruling on it." })
    : { id, result: "pass", confidence: "medium", severity: "warning" };
