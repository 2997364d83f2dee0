import { replyMarker } from "../contract/marker.ts";
import type { Plan } from "../contract/plan.ts";
import type { Review } from "../contract/review.ts";
import { printable } from "./terminal.ts";

/** Everything that a plan writes, a line each, for a terminal. */
export function planToText(plan: Plan, { findings }: Pick<Review, "findings">): string {
  const { review, fileComments, replies, resolve, proposed, dismiss, labels, status } = plan;
  const describe = (id: string) => {
    const finding = findings.find((each) => each.id === id);
    return finding ? `${id} ${finding.severity} ${finding.file}:${finding.line} ${finding.message}` : id;
  };
  const sections = {
    "New comments": [...(review?.comments ?? []), ...fileComments].flatMap((comment) => comment.findings).map(describe),
    Replies: replies.map(({ body, url }) => `${replyMarker.read(body)?.id} ${url}`),
    "Threads to resolve": resolve.map(({ url }) => url),
    "Threads that are resolved only if selected": proposed.map(({ id, url, reason }) => `${id} ${url} ${reason}`),
    "Earlier reviews to dismiss": dismiss.map(({ message }) => message),
    Labels: [...labels.add.map(({ name }) => `add ${name}`), ...labels.remove.map((name) => `remove ${name}`)],
  };
  const lines = [
    `The plan for ${plan.head.slice(0, 7)}: ${review ? `a review (${review.event})` : "no new review"}, ` +
      `the summary comment, and the status ${status.state}.`,
    ...Object.entries(sections).flatMap(([title, items]) =>
      items.length > 0 ? ["", `${title}:`, ...items.map((item) => `  ${item}`)] : [],
    ),
  ];
  return `${lines.map(printable).join("\n")}\n`;
}
