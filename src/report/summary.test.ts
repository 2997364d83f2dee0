import fc from "fast-check";
import { expect, test } from "vitest";
import { hostileText, seeded } from "../../test/support/hostile-text.ts";
import { findingWith, links, planFor, reviewWith } from "../../test/support/posting.ts";
import { readFindingMarker } from "../contract/finding-marker.ts";
import { reviewStateMarker } from "../contract/marker.ts";
import type { Review } from "../contract/review.ts";
import { readState } from "../contract/state-marker.ts";
import { checkBodies } from "../critic/bodies.ts";
import { hazardsIn } from "../markdown/hygiene.ts";
import { toMarkdown } from "./markdown.ts";
import { planToMarkdown } from "./plan-markdown.ts";

const addresses = Object.values(links);

/** A review with `text` in every field that a pull request or a model can fill. */
function reviewSaying(text: string, amount = 1): Review {
  const name = `a${text}`;
  const site = { file: name, line: 1, excerpt: text, evidence: [] };
  const words = { message: text, fix: text, excerpt: text, operations: [text], alsoAt: [site] };
  const suggestion = { startLine: 10, endLine: 10, lines: [text] };
  const findings = Array.from({ length: amount }, (_, index) => [
    findingWith({ ...words, element: `a${index}`, suggestion }),
    findingWith({ ...words, element: `b${index}`, rule: "RULE-2", file: name, override: { by: text, reason: text } }),
    findingWith({ ...words, element: `c${index}`, classification: "existing" }),
    findingWith({ ...words, element: `d${index}`, waived: { by: text, reason: text } }),
  ]).flat();
  return reviewWith(findings, {
    unreviewed: [{ file: name, reason: text }],
    failures: [{ part: text, reason: text }],
    dropped: [{ id: text, rule: text, reason: text, detail: text }],
    notes: [text],
    graphs: { resource: text, operation: "", sensitiveData: "", versionDelta: "" },
  });
}

test("text in any field stays text in every body", () => {
  fc.assert(
    fc.property(hostileText, (text) => {
      const review = reviewSaying(text);
      const plan = planFor(review);
      expect(checkBodies(plan, addresses)).toEqual([]);
      expect(hazardsIn(toMarkdown(review, { links }), addresses)).toEqual([]);
      expect(hazardsIn(planToMarkdown(plan), addresses)).toEqual([]);
    }),
    seeded(25),
  );
});

test("a huge review fits, with every section and marker", () => {
  const state = { schemaVersion: 1, lock: { run: 7, attempt: 1 } };
  const review = reviewSaying("Some *long* text. ".repeat(200), 100);
  const { summary, review: formal } = planFor(review, { state });
  for (const body of [summary, ...(formal?.comments ?? []).map((comment) => comment.body)])
    expect(body.length).toBeLessThanOrEqual(65_536);
  expect(readState({ ours: true, body: summary })).toEqual(state);
  expect(readFindingMarker({ ours: true, body: formal?.comments[0]?.body ?? "" })?.findings).toHaveLength(20);
  for (const title of ["Existing findings (100)", "Waived findings (100)", "Notes (1)", "Left out for lack of room"])
    expect(summary).toContain(title);
  expect(toMarkdown(review, { maxLength: 50_000 }).length).toBeLessThanOrEqual(50_000);
});

test("each outcome has a heading of its own, and at most five lines before the folds", () => {
  const reviews = [
    reviewWith([]),
    reviewWith([findingWith()]),
    reviewWith([findingWith({ severity: "warning" })]),
    reviewWith([], { reviewed: [] }),
    reviewWith([], { failures: [{ part: "rule", reason: "It threw." }] }),
    reviewWith([], { outcome: "invalidated" }),
  ];
  const tops = reviews.map((review) =>
    (planFor(review).summary.split("<details")[0] ?? "").split("\n").filter((line) => line && !line.startsWith("<!--")),
  );
  expect(new Set(tops.map(([heading]) => heading)).size).toBe(6);
  for (const lines of tops) {
    expect(lines.length).toBeLessThanOrEqual(5);
    expect(lines[2]).toMatch(/^\*\*Next:/);
  }
});

test("a skipped critic and failed graphs each get a CAUTION banner", () => {
  const plan = planFor(reviewWith([findingWith()]), { options: { critic: { mode: "unavailable", iteration: 1 } } });
  for (const body of [plan.summary, plan.review?.body, plan.review?.comments[0]?.body])
    expect(body).toContain("[!CAUTION]");
  expect(reviewStateMarker.read(plan.summary)).toEqual({
    "critic-mode": "unavailable",
    iteration: "1",
    pr: "acme/widgets#1",
  });
  expect(planFor(reviewWith([], { graphsProduced: "degraded" })).summary).toContain("[!CAUTION]");
  expect(planFor(reviewWith([])).summary).not.toMatch(/CAUTION|dropped/);
});

test("a rule is linked to its page only when there is an address", () => {
  expect(toMarkdown(reviewWith([findingWith()]), { links })).toContain(`[RULE-1](${links.rules}/docs/rules/RULE-1.md)`);
  expect(toMarkdown(reviewWith([findingWith()]))).not.toContain("](");
});

test("the plan shows every body exactly", () => {
  const plan = planFor(reviewWith([findingWith(), findingWith({ line: 150 })]));
  const bodies = [plan.summary, plan.review?.body, plan.review?.comments[0]?.body, plan.fileComments[0]?.body];
  for (const body of bodies) expect(planToMarkdown(plan)).toContain(`\n${body}\n`);
});
