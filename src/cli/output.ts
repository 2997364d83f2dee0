import { exitStatus } from "../contract/outcome.ts";
import type { Review } from "../contract/review.ts";
import type { Session } from "../contract/session.ts";
import { contestText } from "../report/comparison-text.ts";
import { gateText } from "../report/gate-text.ts";
import { toSarif } from "../report/sarif.ts";
import { printable } from "../report/terminal.ts";
import { toText } from "../report/text.ts";
import type { Reviewing } from "../stages/review.ts";
import { saveReview } from "../stages/saved.ts";
import type { Format, ReviewFlags } from "./flags.ts";
import { statusWith } from "./status.ts";

export const useColour = () => !!process.stdout.isTTY && process.stdout.hasColors();

/** Shown on a terminal only. */
export function progress(message: string): void {
  if (process.stderr.isTTY) console.error(printable(message));
}

const renderers: Record<Format, (review: Review) => string | Promise<string>> = {
  text: (review) => {
    const options = { colour: useColour() };
    const parts = [toText(review, options), review.gate && gateText(review.gate, options), ...contestText(review)];
    return parts.filter(Boolean).join("\n");
  },
  json: (review) => `${JSON.stringify(review, null, 2)}\n`,
  markdown: async (review) => (await import("../report/markdown.ts")).toMarkdown(review),
  sarif: (review) => toSarif(review),
};

export async function print(review: Review, format: Format): Promise<void> {
  process.stdout.write(await renderers[format](review));
}

/** Prints, then saves, and returns the exit status. */
export async function deliver(session: Session, reviewing: Reviewing, { format, out }: ReviewFlags): Promise<number> {
  await print(reviewing.review, format);
  if (out !== undefined) saveReview(out, session, reviewing);
  return statusWith(reviewing.review.gate, exitStatus[reviewing.review.outcome]);
}
