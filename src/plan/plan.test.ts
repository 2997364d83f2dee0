import { expect, test } from "vitest";
import { afterPosting, findingWith, ourThread, planFor, reviewWith, writesOf } from "../../test/support/posting.ts";
import type { Plan } from "../contract/plan.ts";
import type { PlanOptions } from "./inputs.ts";
import { withWaivers } from "./waivers.ts";

const finding = findingWith();
const [blocked, clean] = [reviewWith([finding]), reviewWith([])];
const incomplete = reviewWith([], { unreviewed: [{ file: "b.json", reason: "Too large." }] });
const approving = { config: { approve: true } };
const added = ({ labels }: Plan) => labels.add.map(({ name }) => name);

test.each([
  ["clean", clean, "APPROVE", "success", ["approved"]],
  ["with a warning", reviewWith([findingWith({ severity: "warning" })]), "APPROVE", "success", ["approved"]],
  ["blocked", blocked, "REQUEST_CHANGES", "failure", ["changes-requested"]],
  ["incomplete", incomplete, "COMMENT", "error", ["review-incomplete"]],
  ["of no file", reviewWith([], { reviewed: [] }), "COMMENT", "success", []],
])("a review that is %s has its event, status and label", (_, review, event, state, labels) => {
  const plan = planFor(review, approving);
  expect([plan.event, plan.status.state, added(plan)]).toEqual([
    event,
    state,
    ["reviewed", ...labels].map((name) => `s/agent-${name}`),
  ]);
});

test("by default approval is only recommended", () => {
  expect(planFor(clean)).toMatchObject({
    event: "COMMENT",
    review: null,
    summary: expect.stringContaining("recommends approval"),
  });
});

test.each<[PlanOptions, string]>([
  [{ vetoes: [{ event: "REQUEST_CHANGES", reason: "The gate failed." }] }, "REQUEST_CHANGES"],
  [{ vetoes: [{ event: "COMMENT", reason: "No test ran." }] }, "COMMENT"],
  [{ critic: { mode: "unavailable", iteration: 1 } }, "COMMENT"],
])("%j rules out approval", (options, event) => {
  const plan = planFor(clean, { ...approving, options });
  expect(plan.event).toBe(event);
  expect(plan.summary).not.toMatch(/approv/);
});

test("an invalidated review posts no finding, leaves the labels and takes back an approval", () => {
  const after = afterPosting(planFor(clean, approving), approving);
  const plan = planFor({ ...blocked, outcome: "invalidated" }, after);
  expect(writesOf(plan)).toMatchObject([{ review: "R0" }]);
  expect([plan.status.state, plan.summary.includes(finding.id)]).toEqual(["error", false]);
});

test("a request for changes is dismissed by a complete review, and outlives an incomplete one", () => {
  const after = afterPosting(planFor(blocked));
  expect(planFor(clean, after).dismiss).toMatchObject([{ review: "R0" }]);
  expect(planFor(incomplete, after).dismiss).toEqual([]);
});

test("another workflow's review is neither dismissed nor taken for ours", () => {
  const pastReviews = [{ id: "R0", event: "REQUEST_CHANGES", dismissed: false, body: "Lint failed." } as const];
  expect(planFor(clean, { pastReviews }).dismiss).toEqual([]);
  expect(planFor(blocked, { pastReviews, threads: [ourThread(finding)] }).review?.event).toBe("REQUEST_CHANGES");
});

test("an event that was refused or dismissed is not pressed, until a dismissed one meets a new head", () => {
  const after = afterPosting(planFor(blocked));
  const changed = (fields: object) => ({
    ...after,
    pastReviews: after.pastReviews.map((review) => ({ ...review, ...fields })),
  });
  expect(planFor(blocked, changed({ event: "COMMENT" })).review).toBeNull();
  expect(planFor(blocked, changed({ dismissed: true })).review).toBeNull();
  expect(planFor(blocked, { ...changed({ dismissed: true }), head: "3c".repeat(20) }).review?.event).toBe(
    "REQUEST_CHANGES",
  );
});

test("a waiver changes the event, labels and status, and the finding stays listed", () => {
  const waived = withWaivers(blocked, {
    schemaVersion: 1,
    waivers: [{ id: finding.id, by: "maintainer", reason: "Only a name." }],
  });
  const plan = planFor(waived, afterPosting(planFor(blocked)));
  expect(plan).toMatchObject({
    outcome: "clean",
    status: { state: "success" },
    dismiss: [{}],
    resolve: [],
    labels: { remove: ["s/agent-changes-requested"] },
  });
  expect(plan.summary).toContain("Waived by `maintainer`: Only a name.");
});

test("labels take the prefix, exclude each other and leave others alone", () => {
  const config = { labels: { prefix: "cs/", "on-blocking": ["needs-work"], "remove-on-blocking": ["waiting"] } };
  const labels = ["bug", "Waiting", "cs/reviewed", "cs/approved", "cs/gate-passed", "cs/review-in-progress"];
  const plan = planFor(blocked, { config, labels, options: { labels: ["gate-failed"] } });
  expect(added(plan)).toEqual(["cs/changes-requested", "cs/gate-failed", "needs-work"]);
  expect(plan.labels.remove).toEqual(["Waiting", "cs/approved", "cs/gate-passed"]);
  expect(planFor(clean, { config, labels: ["needs-work"] }).labels.remove).toEqual(["needs-work"]);
  expect(planFor(incomplete, { config, labels: ["needs-work"] }).labels.remove).toEqual([]);
});

test("posting: approval holds everything, discloses what would be resolved, and releases all or some", () => {
  const [fixed, second] = [ourThread(findingWith({ line: 70 }), { line: 70 }), findingWith({ rule: "RULE-2" })];
  const review = reviewWith([finding, second]);
  const setting = { config: { posting: "approval" as const }, threads: [fixed] };
  const held = planFor(review, setting);
  expect([held.held, held.status.state, writesOf(held)]).toEqual([true, "pending", []]);
  expect(held.summary).toContain("post 2 comments and resolve 1 thread");
  expect(held.summary).toContain(fixed.url);

  const some = planFor(review, { ...setting, options: { apply: [second.id] } });
  expect(some).toMatchObject({ held: false, review: { comments: [{ findings: [second.id] }] }, resolve: [] });
  const all = planFor(review, { ...setting, options: { apply: [] } });
  expect(all).toMatchObject({ review: { comments: [{}, {}] }, resolve: [{}] });
  expect(planFor(review, afterPosting(all, setting))).toMatchObject({ held: false, status: { state: "failure" } });
});
