import { Spec } from "../api/spec.ts";
import type { RuleStatement } from "../contract/catalogue.ts";
import type { Draft } from "../contract/draft.ts";
import type { Review } from "../contract/review.ts";
import type { Verdict } from "../contract/verdict.ts";
import type { ModelCritic } from "../critic/model/critic.ts";
import type { Models } from "../model/open.ts";
import { biasFilters } from "../rules/statements/design.ts";
import { isDataFile } from "../source/documents.ts";
import type { Sides } from "../source/workspace.ts";

export async function modelCriticFor(
  { critic }: Models,
  sides: Sides,
  catalogue: readonly RuleStatement[],
  draft: Draft,
) {
  const { ModelCritic } = await import("../critic/model/critic.ts");
  return new ModelCritic(critic, sides, catalogue, draft);
}

export async function threadJudgeFor({ critic }: Models, sides: Sides, { reviewed }: Review) {
  return (await import("../critic/model/thread-judge.ts")).threadJudge(critic, sides, reviewed);
}

/** Runs the bias filters that the reviewer ran too, over the specs that people wrote. */
export function withModelMisses(critic: ModelCritic, draft: Draft, verdict: Verdict, { head }: Sides) {
  const filters = biasFilters.map(({ id }) => id).filter((id) => draft.rulesRun.includes(id));
  const files = draft.reviewed
    .map(({ file }) => file)
    .filter((file) => {
      const document = isDataFile(file) ? head.get(file) : undefined;
      return file.endsWith(".tsp") || (document && Spec.of(document)?.isGenerated === false);
    });
  return verdict.tracks.finding === "invalidated" ? verdict : critic.withMisses(draft, verdict, filters, files);
}
