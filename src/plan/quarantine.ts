import { firstLineComment, htmlComment, lastLineComment, maxBodyLength } from "../contract/html-comment.ts";
import type { Plan } from "../contract/plan.ts";
import { paragraphs } from "../markdown/sections.ts";
import { codeBlock } from "../markdown/text.ts";

/** Sets each unsafe body in a code block, where nothing has any effect, between its markers. */
export function quarantined(plan: Plan, unsafe: ReadonlySet<string>): Plan {
  const safe = (body: string) => (unsafe.has(body) ? fenced(body) : body);
  const safePost = <T extends { body: string }>(post: T): T => ({ ...post, body: safe(post.body) });
  return {
    ...plan,
    review: plan.review && { ...safePost(plan.review), comments: plan.review.comments.map(safePost) },
    fileComments: plan.fileComments.map(safePost),
    replies: plan.replies.map(safePost),
    dismiss: plan.dismiss.map((entry) => ({ ...entry, message: safe(entry.message) })),
    summary: safe(plan.summary),
  };
}

function fenced(body: string): string {
  const [first = "", last = ""] = [firstLineComment(body), lastLineComment(body)].map(
    (text) => text && htmlComment(text),
  );
  const text = body
    .trimEnd()
    .slice(first.length, last ? -last.length : undefined)
    .trim();
  // The two fences may each be as long as the text.
  const room = (maxBodyLength - first.length - last.length) / 4;
  return paragraphs(first, codeBlock(text.slice(0, room)), last);
}
