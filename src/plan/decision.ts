import { leavesFilesUnjudged } from "../contract/outcome.ts";
import type { CommitStatus } from "../contract/plan.ts";
import type { ReviewEvent } from "../contract/thread.ts";
import { tally } from "../report/verdict-markdown.ts";
import { criticRan, type PlanInputs, type Veto } from "./inputs.ts";

export interface Decision {
  event: ReviewEvent;
  /** `nothing`: no file was one to review, or some were left to a person. `doubtful`: nothing blocks, but not everything was seen or checked. */
  standing: "blocked" | "passed" | "doubtful" | "nothing";
  vetoes: readonly Veto[];
  status: CommitStatus;
}

/** GitHub's limit. */
const maxDescription = 140;

/** Later reviews read the note, so it is the text that gives way. */
export function described(text: string, note: string | undefined): string {
  if (!note) return text.slice(0, maxDescription);
  return `${text.slice(0, maxDescription - note.length - 2).replace(/\.$/, "")}. ${note}`;
}

export function decide({ session, review, options }: PlanInputs): Decision {
  const { vetoes = [], statusNote } = options;
  const decision = (standing: Decision["standing"], state: CommitStatus["state"], text: string): Decision => {
    const description = described(text, review.outcome === "invalidated" ? undefined : statusNote);
    const approves = standing === "passed" && session.config.approve && !session.pullRequest?.draft;
    const event = standing === "blocked" ? "REQUEST_CHANGES" : approves ? "APPROVE" : "COMMENT";
    return { event, standing, vetoes, status: { state, description } };
  };

  const { outcome } = review;
  const blocker = vetoes.find(({ event }) => event === "REQUEST_CHANGES");
  if (outcome === "invalidated") return decision("doubtful", "error", "The head moved during the review");
  if (outcome === "changes-requested") return decision("blocked", "failure", tally(review));
  if (blocker) return decision("blocked", "failure", blocker.reason);
  if (outcome === "incomplete") return decision("doubtful", "error", "The review is incomplete");
  const awaited = vetoes.find(({ pending }) => pending);
  if (awaited) return decision("doubtful", "pending", awaited.reason);
  if (outcome === "not-reviewed") return decision("nothing", "success", "No file to review");
  const found = outcome === "clean" ? "No new findings" : `Nothing blocks: ${tally(review)}`;
  if (!criticRan(options)) return decision("doubtful", "success", `${found} (not checked by the critic)`);
  if (vetoes.length === 0 && leavesFilesUnjudged(review))
    return decision("nothing", "success", `${found} (some files were not judged)`);
  return decision(vetoes.length > 0 ? "doubtful" : "passed", "success", found);
}
