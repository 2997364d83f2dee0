import { expect, test } from "vitest";
import { findingWith, head, planFor, reviewWith, threadWith } from "../../test/support/posting.ts";
import type { Thread } from "../contract/thread.ts";
import { historyOf } from "./history.ts";
import { askJudge, type ThreadJudge } from "./judge.ts";
import { Scope } from "./scope.ts";

const review = reviewWith([findingWith()]);
const side = { kind: "commit", sha: head } as const;
const scope = new Scope(
  { schemaVersion: 1, command: "review", head: side, base: side, options: {}, config: {} },
  review,
  [],
);

const planWith = async (threads: Thread[], judge: ThreadJudge) =>
  planFor(review, { threads, judgements: await askJudge(judge, historyOf(threads), scope) });

const agreeing = { covers: async () => true, isFixed: async () => true };

test("a judge can say that a thread in other words covers a finding, or is done", async () => {
  const threads = [
    threadWith("Should this be returned?"),
    threadWith("A typo.", { id: "T2", file: "b.json", line: null }),
  ];
  expect(await planWith(threads, agreeing)).toMatchObject({
    placements: [{ scenario: "SKIP-COVERED", thread: "T1", judged: true }],
    proposed: [{ thread: "T2" }],
    resolve: [],
  });
});

test("a judge that fails has said no, and is asked a bounded number of questions", async () => {
  let questions = 0;
  const fail = () => Promise.reject(new Error(`Question ${++questions}`));
  const threads = Array.from({ length: 1000 }, (_, index) => threadWith("Hm.", { id: `T${index}`, line: null }));
  expect(await planWith(threads, { covers: fail, isFixed: fail })).toMatchObject({
    placements: [{ scenario: "POST-NEW" }],
    proposed: [],
  });
  expect(questions).toBe(50);
});
