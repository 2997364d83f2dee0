import type { CheckFailure, CheckFailures } from "../contract/check-failures.ts";
import { count } from "../contract/count.ts";
import { maxBodyLength } from "../contract/html-comment.ts";
import { checksMarker } from "../contract/marker.ts";
import { fitSections, paragraphs, type Section } from "../markdown/sections.ts";
import { code, codeBlock, link, prose } from "../markdown/text.ts";
import { commitName, fullReport } from "./links.ts";
import { listSection } from "./review-sections.ts";

const headlines: Record<CheckFailures["verdict"], string> = {
  "not-ready": "🔴 Checks: not ready",
  "needs-person": "⚠️ Checks: a person must look",
  "not-enough-data": "⚪ Checks: not enough data",
  ready: "✅ Checks: no failure comes from this pull request",
  "no-failures": "✅ Checks: no failures",
};

const causes: Record<CheckFailure["cause"], string> = {
  "pull-request": "Likely caused by this pull request",
  "needs-person": "Needs a person",
  "not-enough-data": "Not enough data",
  unrelated: "Likely unrelated",
};

export interface ChecksView {
  head: string;
  /** The comment that asked. */
  command: number;
  /** Whether `head` still is the head. */
  isHead: boolean;
  run: string;
}

/** The answer to `/review tests`. */
export function checksBody(result: CheckFailures, { head, command, isHead, run }: ChecksView): string {
  const { verdict, reason, failures, omitted, pending } = result;
  const top = paragraphs(
    `## ${isHead ? headlines[verdict] : "⚪ Checks: out of date"}`,
    `At ${commitName(head)}: ${prose(reason, 300)} This is no review.`,
    !isHead && "The head has moved since. Comment `/review tests` again.",
    omitted > 0 && `Counted, but not listed: ${count(omitted, "more failure")}.`,
  );
  const byCause = Object.entries(causes).map(([cause, title]): Section => {
    const items = failures.filter((failure) => failure.cause === cause).map(failureBlock);
    return { ...listSection(title, items), blocks: true, open: cause === failures[0]?.cause && cause !== "unrelated" };
  });
  const waiting = listSection(
    "Not finished",
    pending.map((name) => code(name)),
  );
  const end = paragraphs(link("Run", run), checksMarker.write({ command }));
  const room = maxBodyLength - top.length - end.length - 10;
  return paragraphs(top, fitSections([...byCause, waiting], room, fullReport({ run })), end);
}

const failureBlock = ({ check, url, test, message, evidence }: CheckFailure) =>
  paragraphs(
    link(code(check), url) + (test ? `: ${code(test)}` : ""),
    evidence.map((sentence) => `- ${prose(sentence, 400)}`).join("\n"),
    message && codeBlock(message.slice(0, 800)),
  );
