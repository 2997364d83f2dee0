import { describe, expect, test } from "vitest";
import {
  afterPosting,
  file,
  findingWith,
  ourThread,
  planFor,
  reviewWith,
  threadWith,
  writesOf,
} from "../../test/support/posting.ts";
import type { Review } from "../contract/review.ts";
import type { Thread } from "../contract/thread.ts";

const finding = findingWith();
const scenarioWith = (...threads: Thread[]) => planFor(reviewWith([finding]), { threads }).placements[0]?.scenario;
const citing = (fields: Partial<Thread> = {}) => threadWith("This breaks rule-1.", fields);

describe("a finding that is still there", () => {
  test.each([
    ["our thread on its line", ourThread(finding), "SKIP-COVERED"],
    ["our thread that GitHub moved along", ourThread(finding, { originalLine: 3 }), "SKIP-COVERED"],
    ["our resolved thread", ourThread(finding, { line: null, resolved: true }), "SKIP-COVERED"],
    ["our thread on the file", ourThread(finding, { line: null, originalLine: null }), "SKIP-COVERED"],
    ["our thread from before its element was renamed", ourThread(findingWith({ element: "old" })), "SKIP-COVERED"],
    ["our thread that lost its place", ourThread(finding, { line: null }), "RESOLVE-AND-REPOST"],
    [
      "our thread on the file's old name",
      ourThread(finding, { file: "old.json", line: null, originalLine: null }),
      "RESOLVE-AND-REPOST",
    ],
    ["our thread of another rule", ourThread(findingWith({ rule: "RULE-2" })), "POST-NEW"],
    ["a person citing the rule close by", citing({ line: 12 }), "SKIP-COVERED"],
    ["a person's resolved thread", citing({ line: null, resolved: true }), "SKIP-COVERED"],
    ["a person's thread that lost its place", citing({ line: null }), "REPLY-LINE-SHIFT"],
    ["a person citing the rule far away", citing({ line: 80 }), "POST-NEW"],
    ["a person citing the rule in another file", citing({ file: "other.json" }), "POST-NEW"],
    ["a person on the same line, about something else", threadWith("A typo here."), "POST-NEW"],
    ["a person citing a longer id", threadWith("See RULE-12."), "POST-NEW"],
    [
      "a copy of our marker in someone else's comment",
      threadWith(ourThread(finding).comments[0]?.body ?? ""),
      "POST-NEW",
    ],
  ])("with %s", (_, thread, scenario) => expect(scenarioWith(thread)).toBe(scenario));

  test("a person's thread follows a rename", () => {
    const changes = [{ status: "renamed", file, from: "old.json" } as const];
    const plan = planFor(reviewWith([finding]), { threads: [citing({ file: "old.json", line: null })], changes });
    expect(plan.placements).toMatchObject([{ scenario: "REPLY-LINE-SHIFT" }]);
  });

  test("a person's thread covers only the nearest of two findings, and gets one reply", () => {
    const review = reviewWith([finding, findingWith({ line: 50 })]);
    const before = { threads: [citing({ line: null, originalLine: 47 })] };
    const plan = planFor(review, before);
    expect(plan.placements.map(({ scenario }) => scenario)).toEqual(["POST-NEW", "REPLY-LINE-SHIFT"]);
    expect(plan.replies).toMatchObject([{ thread: "T1", body: expect.stringContaining("widgets.json:50") }]);
    const again = planFor(review, afterPosting(plan, before));
    expect([writesOf(again), again.allCovered]).toEqual([[], true]);
  });

  test("a repost links the old thread; where that could not be resolved, only the resolving is tried again", () => {
    const old = ourThread(finding, { line: null });
    const plan = planFor(reviewWith([finding]), { threads: [old] });
    expect(plan.review?.comments[0]?.body).toContain(`(${old.url})`);
    const again = planFor(reviewWith([finding]), afterPosting({ ...plan, resolve: [] }, { threads: [old] }));
    expect([plan.resolve, writesOf(again)]).toEqual([[{ thread: "T1", url: old.url }], plan.resolve]);
  });

  test("it still blocks after its thread was resolved", () => {
    const plan = planFor(reviewWith([finding]), { threads: [ourThread(finding, { resolved: true })] });
    expect([plan.event, plan.review?.comments]).toEqual(["REQUEST_CHANGES", []]);
    expect(plan.summary).toContain("resolved, but not fixed");
  });
});

describe("a finding that is no longer reported", () => {
  const threads = [ourThread(finding)];
  const unparsable = { kind: "unparsable", side: "head", file: "shared.json", line: 1 } as const;

  test("is thanked for once, and raised again if it comes back", () => {
    const plan = planFor(reviewWith([]), { threads });
    expect(plan).toMatchObject({
      fixes: [{ scenario: "THANK-AND-RESOLVE" }],
      replies: [{}],
      resolve: [{ thread: "T1" }],
    });
    const after = afterPosting(plan, { threads });
    expect(writesOf(planFor(reviewWith([]), after))).toEqual([]);
    expect(planFor(reviewWith([finding]), after).placements).toMatchObject([{ scenario: "POST-NEW", place: "inline" }]);
  });

  test.each<[string, Partial<Review>]>([
    ["its file was not read", { reviewed: [], unreviewed: [{ file, reason: "Too large." }] }],
    ["its file is left out by the config", { reviewed: [] }],
    ["its rule did not run", { rulesRun: ["RULE-2"] }],
    ["the critic dropped it", { dropped: [{ id: finding.id, rule: finding.rule, reason: "wrong-line", detail: "" }] }],
    ["it is now counted as existing", { findings: [{ ...finding, classification: "existing" }] }],
    ["another file stopped parsing", { findings: [findingWith({ rule: "RULE-2" })], claims: [unparsable] }],
    ["the review was invalidated", { outcome: "invalidated" }],
  ])("is not fixed when %s", (_, fields) => {
    expect(planFor(reviewWith([], fields), { threads })).toMatchObject({ fixes: [], resolve: [], proposed: [] });
  });

  test("is not fixed because a model did not mention it", () => {
    const byModel = { threads: [ourThread({ ...finding, origin: "model" })] };
    expect(planFor(reviewWith([]), byModel).fixes).toEqual([]);
    const judgements = { covers: new Map(), fixed: new Set(["T1"]) };
    expect(planFor(reviewWith([]), { ...byModel, judgements }).fixes).toHaveLength(1);
  });

  test("a model's goes on blocking, unless it was a Warning, is waived, or its rule or its change is gone", () => {
    const thread = ourThread({ ...finding, origin: "model" });
    const eventWith = (more: Parameters<typeof planFor>[1], review = reviewWith([])) =>
      planFor(review, { threads: [thread], ...more }).event;
    expect(eventWith({})).toBe("REQUEST_CHANGES");
    expect([
      eventWith({ threads: [ourThread({ ...finding, origin: "model", severity: "warning" })] }),
      eventWith({ threads: [{ ...thread, resolved: true }] }),
      eventWith({ config: { accept: [{ id: finding.id, reason: "Meant." }] } }),
      eventWith({ config: { rules: { [finding.rule]: "off" } } }),
      eventWith({ changes: [] }, reviewWith([], { reviewed: [] })),
    ]).toEqual(Array(5).fill("COMMENT"));
  });

  test("in a file that is no longer changed is fixed, unless its rule is off or something was left out", () => {
    const resolves = (fields: Partial<Review>, config = {}) =>
      planFor(reviewWith([], { reviewed: [], rulesRun: [], ...fields }), { threads, changes: [], config }).resolve
        .length;
    expect(resolves({})).toBe(1);
    expect(resolves({}, { rules: { "RULE-1": "off" } })).toBe(0);
    expect(resolves({ unreviewed: [{ file: "moved.json", reason: "Too large." }] })).toBe(0);
  });

  test("a thread of repeats stays open until the last is fixed", () => {
    const repeats = [10, 20, 30].map((line) => findingWith({ line }));
    const after = afterPosting(planFor(reviewWith(repeats)));
    expect(writesOf(planFor(reviewWith(repeats.slice(2)), after))).toEqual([]);
    expect(planFor(reviewWith([]), after).resolve).toHaveLength(1);
  });

  test("a person's thread is resolved only when a maintainer names it", () => {
    const people = {
      threads: [citing({ line: null }), citing({ id: "T2" }), threadWith("Hm.", { id: "T3", line: null })],
    };
    const plan = planFor(reviewWith([]), { ...people, options: { apply: [] } });
    expect(plan).toMatchObject({
      fixes: [{ scenario: "PROPOSE-HUMAN-RESOLVE" }],
      proposed: [{ thread: "T1" }],
      resolve: [],
      replies: [],
    });
    const options = { apply: plan.proposed.map(({ id }) => id) };
    expect(planFor(reviewWith([]), { ...people, options })).toMatchObject({
      proposed: [],
      resolve: [{ thread: "T1" }],
    });
  });
});
