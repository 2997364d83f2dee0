import type { Finding } from "../contract/finding.ts";
import type { Usage } from "../contract/model-use.ts";
import { isOpen } from "../contract/outcome.ts";
import type { Thread } from "../contract/thread.ts";
import { type History, hasLostPlace } from "./history.ts";
import { cites, distanceBetween } from "./people.ts";
import type { Scope } from "./scope.ts";

/** Answers what needs judgement. A judge that fails has said no. */
export interface ThreadJudge {
  /** Whether a thread is about the same problem as the finding. */
  covers(thread: Thread, finding: Finding): Promise<boolean>;
  /** Whether what the thread asks for has been done at the head. */
  isFixed(thread: Thread): Promise<boolean>;
  /** What the whole review has spent so far. */
  usage?(): Usage[];
}

/** A judge's answers as data: finding ids by thread id, and thread ids. */
export interface Judgements {
  covers: ReadonlyMap<string, readonly string[]>;
  fixed: ReadonlySet<string>;
}

export const noJudgements: Judgements = { covers: new Map(), fixed: new Set() };

/** Of each kind, so that a long discussion cannot run up the cost. */
const maxQuestions = 25;

export async function askJudge(judge: ThreadJudge, { own, people }: History, scope: Scope): Promise<Judgements> {
  const raised = new Set(own.flatMap(({ findings }) => findings.map(({ id }) => id)));
  const unraised = scope.review.findings.filter((finding) => isOpen(finding) && !raised.has(finding.id));
  const pairs = unraised.flatMap((finding) =>
    people
      .filter((thread) => distanceBetween(thread, finding, scope) !== undefined && !cites(thread, finding.rule))
      .map((thread) => ({ thread, finding })),
  );
  const silent = own.filter(({ findings }) => findings.some(({ id, model }) => model && !scope.mentions(id)));
  // Asked again, a model may pin the same fault on another line or rule, which gives it another id.
  const repeats = unraised.flatMap((finding) =>
    silent
      .filter(({ thread }) => finding.origin === "model" && scope.nameAtHead(thread.file) === finding.file)
      .map(({ thread }) => ({ thread, finding })),
  );
  const candidates = [...silent.map(({ thread }) => thread), ...people.filter(hasLostPlace)];

  const covers = new Map<string, string[]>();
  for (const { thread, finding } of await affirmed([...repeats, ...pairs], (pair) =>
    judge.covers(pair.thread, pair.finding),
  )) {
    covers.set(thread.id, [...(covers.get(thread.id) ?? []), finding.id]);
  }
  const fixed = await affirmed(
    candidates.filter(({ resolved }) => !resolved),
    (thread) => judge.isFixed(thread),
  );
  return { covers, fixed: new Set(fixed.map(({ id }) => id)) };
}

async function affirmed<T>(questions: readonly T[], ask: (question: T) => Promise<boolean>): Promise<T[]> {
  const answers = await Promise.all(questions.slice(0, maxQuestions).map((item) => ask(item).catch(() => false)));
  return questions.filter((_, index) => answers[index]);
}
