import { count } from "../../contract/count.ts";
import { messageOf } from "../../contract/errors.ts";
import type { FileComment, InlineComment, Plan } from "../../contract/plan.ts";
import type { GitHub } from "../../github/client.ts";
import { refusalOf, statusOf } from "../../github/errors.ts";
import { addLabels, removeLabel } from "../../github/write-labels.ts";
import { createReview, createThread, dismissReview, reply, type Target } from "../../github/write-reviews.ts";
import { code, prose } from "../../markdown/text.ts";

export interface Published {
  /** Markdown, for the summary: where GitHub refused the plan, and what was done instead. */
  notes: string[];
  /** The plan's threads that may now be resolved. */
  resolve: string[];
}

type Review = NonNullable<Plan["review"]>;

const eventAdvice = {
  APPROVE: ' To let it approve, turn on "Allow GitHub Actions to create and approve pull requests" in the settings.',
  REQUEST_CHANGES: " The commit status still fails.",
  COMMENT: "",
};

/** Writes a plan's review, comments, replies, dismissals and labels. The summary and the status come after them. */
export async function publish(github: GitHub, target: Target, plan: Plan): Promise<Published> {
  const notes: string[] = [];
  const unplaced = plan.review ? await submit(github, target, plan.review, notes) : [];
  const refused: string[] = [];
  for (const comment of [...unplaced, ...plan.fileComments]) {
    if (!(await place(github, target, comment))) refused.push(...comment.findings);
  }
  if (refused.length > 0) {
    const ids = refused.slice(0, 40).map((id) => code(id));
    notes.push(`GitHub took no comment for ${count(refused.length, "finding")}, listed only here: ${ids.join(", ")}.`);
  }
  const unanswered = new Set<string>();
  for (const [index, planned] of plan.replies.entries()) {
    // GitHub asks for a second between writes that create content, and Octokit paces only those of REST.
    if (index > 0) await github.wait(1);
    if (await refusalOf(reply(github, target, planned))) unanswered.add(planned.thread);
  }
  if (unanswered.size > 0) notes.push(`GitHub refused ${count(unanswered.size, "reply", "replies")}.`);
  let standing = 0;
  for (const planned of plan.dismiss) if (await refusalOf(dismissReview(github, target, planned))) standing++;
  if (standing > 0) {
    notes.push(`${count(standing, "earlier review")} of ours could not be dismissed. A maintainer can do so by hand.`);
  }
  const refusal = await refusalOf(relabel(github, target, plan));
  if (refusal) notes.push(`The labels could not be set. ${prose(messageOf(refusal), 300)}`);

  // A thread stays open while its reply, or the comment that replaces it, is missing. Resolved without either,
  // it would go on covering its finding.
  const isSettled = (thread: string) =>
    plan.replies.some((planned) => planned.thread === thread) ? !unanswered.has(thread) : refused.length === 0;
  return { notes, resolve: plan.resolve.map(({ thread }) => thread).filter(isSettled) };
}

async function relabel(github: GitHub, { number }: Target, { labels }: Plan): Promise<void> {
  for (const name of labels.remove) await removeLabel(github, number, name);
  await addLabels(github, number, labels.add);
}

/** Returns the comments that did not go with the review. */
async function submit(github: GitHub, target: Target, review: Review, notes: string[]): Promise<InlineComment[]> {
  try {
    await createReview(github, target, review);
    return [];
  } catch (error) {
    if (statusOf(error) !== 422) throw error;
    const { event, comments } = review;
    const isAboutEvent = /approve|request changes/i.test(String(error));
    if (event !== "COMMENT" && (isAboutEvent || comments.length === 0)) {
      notes.push(`GitHub refused ${code(event)}, so the review was submitted as \`COMMENT\`.${eventAdvice[event]}`);
      return submit(github, target, { ...review, event: "COMMENT" }, notes);
    }
    if (comments.length === 0) throw error;
    // GitHub refuses the whole review for one line that its own diff lacks, and does not say which.
    await submit(github, target, { ...review, comments: [] }, notes);
    return comments;
  }
}

/** On its line, otherwise on its file. */
async function place(github: GitHub, target: Target, comment: InlineComment | FileComment): Promise<boolean> {
  if (!(await refusalOf(createThread(github, target, comment)))) return true;
  const { file, body, findings } = comment;
  return "line" in comment && place(github, target, { file, body, findings });
}
