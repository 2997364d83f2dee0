import { isSameText } from "../../candidates/rewording-guards.ts";
import type { Review } from "../../contract/review.ts";
import type { Ticket } from "../../contract/ticket.ts";
import { readText } from "../../github/read-description.ts";
import { loadBundle } from "../bundle.ts";
import type { Job } from "../job.ts";

/** A review that keeps the test results of an earlier one keeps the advice that came with them too. */
export async function withKeptAdvice(job: Job, { tested, number }: Ticket, review: Review): Promise<Review> {
  if (!tested || review.outcome === "invalidated") return review;
  const { comparison, rewording } = (await loadBundle(job, tested)).result?.review ?? {};
  // Once the author has written a text of their own, the recommendation is about one that is gone.
  const now = rewording && (await readText(job.github, number));
  const stands = now && [rewording.from, rewording.to].some((text) => isSameText(text, now));
  return { ...review, ...(comparison && { comparison }), ...(stands && { rewording }) };
}
