import type { CommitStatus } from "../contract/plan.ts";
import { caution, paragraphs } from "../markdown/sections.ts";
import { link, prose } from "../markdown/text.ts";
import { commitName } from "./links.ts";
import { type Frame, framed, stateLine } from "./summary-frame.ts";

/** What the summary comment says while there is no review to show. `reason` and `notes` are plain text. */
export type Notice = { head: string; notes?: readonly string[] } & (
  | { kind: "in-progress" | "awaiting-handoff" | "cancelled" }
  | { kind: "failed"; reason: string }
);

export function noticeBody(notice: Notice, frame: Frame): string {
  const top = paragraphs(
    stateLine("pending", 1, frame.pullRequest),
    ...wording(notice, commitName(notice.head), link("the run", frame.links?.run)),
  );
  return framed(top, [{ items: (notice.notes ?? []).map((note) => prose(note)), blocks: true }], frame);
}

function wording(notice: Notice, commit: string, run: string): string[] {
  switch (notice.kind) {
    case "in-progress":
      return [
        "## ⏳ Countersign: reviewing",
        `The review of ${commit} is under way in ${run}. Its result will appear here.`,
      ];
    case "failed":
      return [
        "## ❌ Countersign: the review failed",
        `There is no verdict on ${commit}. ${prose(notice.reason)}`,
        `**Next:** See ${run} for the cause, then comment \`/review\`.`,
      ];
    case "cancelled":
      return [
        "## ⚪ Countersign: cancelled",
        `The review of ${commit} was cancelled, or ran out of time.`,
        "**Next:** Comment `/review` to start again.",
      ];
    case "awaiting-handoff":
      return [
        "## ⚠️ Countersign: waiting for a critic",
        caution(`The critic could not check the review of ${commit}, so no finding is shown.`),
        "**Next:** A maintainer can do one of these.",
        [
          "- Comment `/review` to try again.",
          `- Download the artifact of ${run}, run \`countersign critic DIR\` in a clone, and paste its output after \`/review verdict\`.`,
          "- Comment `/review skip-critic` to post the findings unchecked.",
        ].join("\n"),
      ];
  }
}

export const noticeStatus: Record<Notice["kind"], CommitStatus> = {
  "in-progress": { state: "pending", description: "Reviewing" },
  "awaiting-handoff": { state: "error", description: "The critic could not check the review" },
  cancelled: { state: "error", description: "The review was cancelled" },
  failed: { state: "error", description: "The review failed" },
};

/** The answer to `/review help`. */
export const helpBody = `| Comment | What it does |
|---|---|
| \`/review [PLATFORM] [SHA] [-b BRANCH] [--only GLOB] [--all]\` | Reviews the pull request |
| \`/review tests\` | Says which failed checks this change caused |
| \`/review dismiss ID REASON\` | Waives a finding on this pull request |
| \`/review apply [ID…]\` | Posts a held review, or resolves the threads named |
| \`/review cancel\` | Stops a running review from posting, or drops a held one |
| \`/review override ID REASON\` | Restores a finding that the critic dropped |
| \`/review verdict\` and a pasted verdict | Goes on with a critic that ran elsewhere |
| \`/review skip-critic\` | Posts the findings unchecked |`;
