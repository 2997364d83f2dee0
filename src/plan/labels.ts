import { isAlternative } from "../candidates/rank.ts";
import { hasLabel, type LabelKind, labelOf } from "../contract/labels.ts";
import type { Label, Plan } from "../contract/plan.ts";
import type { Decision } from "./decision.ts";
import type { PlanInputs } from "./inputs.ts";

/** Labels that describe one review. Each that this review does not give is taken off, which keeps them exclusive. */
const results: LabelKind[] = [
  "approved",
  "changes-requested",
  "review-incomplete",
  "gate-passed",
  "gate-failed",
  "gate-skipped",
  "gate-inconclusive",
  "fix-win",
  "fix-pr-picked",
];

const byStanding: Record<Decision["standing"], LabelKind[]> = {
  blocked: ["reviewed", "changes-requested"],
  passed: ["reviewed", "approved"],
  doubtful: ["reviewed", "review-incomplete"],
  nothing: ["reviewed"],
};

export function labelChanges({ standing, status }: Decision, { session, review, options }: PlanInputs): Plan["labels"] {
  if (review.outcome === "invalidated") return { add: [], remove: [] };
  const { config, pullRequest } = session;
  const { "on-blocking": onBlocking = [], "remove-on-blocking": removeOnBlocking = [] } = config.labels ?? {};
  const winner = review.comparison?.winner;
  const byWinner: LabelKind[] = winner ? [isAlternative(winner) ? "fix-win" : "fix-pr-picked"] : [];
  const wanted: Label[] = [...byStanding[standing], ...(options.labels ?? []), ...byWinner].map((kind) =>
    labelOf(kind, config),
  );
  const unwanted = results.map((kind) => labelOf(kind, config).name);
  if (standing === "blocked") {
    wanted.push(...onBlocking.map((name) => ({ ...labelOf("changes-requested", config), name })));
    unwanted.push(...removeOnBlocking);
  } else if (status.state === "success") unwanted.push(...onBlocking);

  const has = (labels: readonly string[], name: string) => hasLabel({ labels }, name);
  const present = pullRequest?.labels ?? [];
  const wantedNames = wanted.map(({ name }) => name);
  return {
    add: wanted.filter(({ name }) => !has(present, name)),
    remove: present.filter((name) => has(unwanted, name) && !has(wantedNames, name)),
  };
}
