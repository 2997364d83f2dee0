import type { Config } from "./config.ts";
import type { Label } from "./plan.ts";

const [green, red, yellow, grey, blue] = ["0e8a16", "d93f0b", "fbca04", "cfd3d7", "1d76db"];

const catalogue = {
  reviewed: [blue, "Countersign has reviewed this pull request"],
  "review-in-progress": [yellow, "Countersign is reviewing this pull request"],
  "ready-for-rerun": [blue, "Queued for another review"],
  approved: [green, "The review is complete and nothing blocks"],
  "changes-requested": [red, "Something in the review blocks"],
  "review-incomplete": [yellow, "Part of this pull request could not be reviewed"],
  "gate-passed": [green, "The tests fail without the fix and pass with it"],
  "gate-failed": [red, "The tests do not prove the fix"],
  "gate-skipped": [grey, "There was no fix or no test to check"],
  "gate-inconclusive": [yellow, "The tests gave no clear result"],
  "fix-win": [yellow, "An alternative fix did better"],
  "fix-pr-picked": [green, "No alternative fix did better"],
} as const;

export type LabelKind = keyof typeof catalogue;
export const labelKinds = Object.keys(catalogue) as LabelKind[];

export function labelOf(kind: LabelKind, config: Config): Label {
  const [color, description] = catalogue[kind];
  return { name: (config.labels?.prefix ?? "s/agent-") + kind, color, description };
}

/** GitHub compares the names of labels without regard to case. */
export const hasLabel = ({ labels }: { labels: readonly string[] }, name: string) =>
  labels.some((label) => label.toLowerCase() === name.toLowerCase());
