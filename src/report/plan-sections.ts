import { wouldReplace } from "../candidates/diff.ts";
import { blocks } from "../contract/outcome.ts";
import type { Placement, Plan } from "../contract/plan.ts";
import type { Review } from "../contract/review.ts";
import type { Thread } from "../contract/thread.ts";
import type { Section } from "../markdown/sections.ts";
import { code, link, prose } from "../markdown/text.ts";
import { findingBlock, findingLine } from "./finding-markdown.ts";
import type { Links } from "./links.ts";
import { listSection } from "./review-sections.ts";

/** Where each open finding went, and what becomes of earlier threads. */
export function planSections(
  plan: Omit<Plan, "summary">,
  review: Review,
  threads: readonly Thread[],
  links: Links,
): Section[] {
  const findings = new Map(review.findings.map((finding) => [finding.id, finding]));
  const threadsById = new Map(threads.map((thread) => [thread.id, thread]));
  const at = (...places: Placement["place"][]) =>
    plan.placements.flatMap((placement) => {
      const finding = findings.get(placement.id);
      return finding && places.includes(placement.place) ? { ...placement, finding } : [];
    });
  const threadLink = ({ thread, url }: { thread: string; url: string }) =>
    link(code(threadsById.get(thread)?.file ?? thread), url);

  const commented = at("inline", "file", "thread").map(({ finding, place, thread = "", url }) => {
    const label = threadsById.get(thread)?.resolved ? "resolved, but not fixed" : "thread";
    return findingLine(finding, links) + (place === "thread" ? ` · ${link(label, url)}` : "");
  });
  const homeless = at("summary");
  return [
    { ...listSection(plan.held ? "Findings to be posted" : "Findings with a comment", commented), open: plan.held },
    {
      ...listSection(
        "Findings shown only here",
        homeless.map(({ finding }) => `---\n\n${findingBlock(finding, review, links)}`),
        homeless.some(({ finding }) => wouldReplace(review, finding))
          ? "A finding on a line that the winning diff would replace gets no comment, and still counts."
          : undefined,
      ),
      blocks: true,
      open: homeless.some(({ finding }) => blocks(finding)),
    },
    listSection(
      "Findings over the limit for comments",
      at("overflow").map(({ finding }) => findingLine(finding, links)),
      "These count like the others. The limit is `max-comments` in the config.",
    ),
    listSection(
      "Findings that were not selected for posting",
      at("held").map(({ finding }) => findingLine(finding, links)),
    ),
    { ...listSection("Threads to resolve", plan.held ? plan.resolve.map(threadLink) : []), open: true },
    listSection(
      "Threads that look fixed",
      plan.proposed.map((proposal) => `${threadLink(proposal)}: ${prose(proposal.reason)} (id ${code(proposal.id)})`),
      "These stay open until someone resolves them, or a maintainer comments `/review apply ID`.",
    ),
  ];
}
