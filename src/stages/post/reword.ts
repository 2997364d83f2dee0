import { additionsTo, isSameText } from "../../candidates/rewording-guards.ts";
import { messageOf } from "../../contract/errors.ts";
import type { Plan } from "../../contract/plan.ts";
import type { Review } from "../../contract/review.ts";
import type { Ticket } from "../../contract/ticket.ts";
import type { GitHub } from "../../github/client.ts";
import { readText } from "../../github/read-description.ts";
import { readHead } from "../../github/read-pull.ts";
import { editText } from "../../github/write-text.ts";
import { prose } from "../../markdown/text.ts";
import { textBlocks } from "../../report/comparison.ts";

const applied = "The recommended title and description were applied. The old text is kept below.";
const notApplied = (why: string) => [`The recommended title and description were not applied: ${why}`];

/** Applies the recommended title and description where that is allowed. Returns notes for the summary, in Markdown. */
export async function reword(github: GitHub, ticket: Ticket, review: Review, plan: Plan): Promise<string[]> {
  const { number, session, resume } = ticket;
  const { rewording, comparison } = review;
  const isReleased = resume ? resume.apply?.length === 0 : session.config.posting !== "approval";
  if (!rewording || !session.config["edit-description"] || !isReleased) return [];
  const { from, to } = rewording;
  if (comparison?.winner !== "pr") return notApplied("that is done only when the pull request's own fix wins.");
  // Checked again, since the job that wrote the text held a model.
  if (additionsTo(from, to).length > 0) return notApplied("they add something that GitHub would act on.");
  if (!plan.summary.includes(textBlocks(rewording, "from"))) return notApplied("the old text does not fit here.");
  try {
    if ((await readHead(github, number)) !== plan.head) return notApplied("the head has moved.");
    const now = await readText(github, number);
    if (isSameText(now, to)) return [applied];
    if (!isSameText(now, from)) return notApplied("the text was edited after it was reviewed.");
    await editText(github, number, rewording);
    return [applied];
  } catch (error) {
    return notApplied(prose(messageOf(error), 300));
  }
}
