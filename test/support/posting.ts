import type { Config } from "../../src/contract/config.ts";
import type { Finding } from "../../src/contract/finding.ts";
import { findingMarker } from "../../src/contract/finding-marker.ts";
import { findingId } from "../../src/contract/identity.ts";
import { outcomeOf } from "../../src/contract/outcome.ts";
import type { Plan } from "../../src/contract/plan.ts";
import type { Review } from "../../src/contract/review.ts";
import type { Thread } from "../../src/contract/thread.ts";
import type { PlanInputs } from "../../src/plan/inputs.ts";
import { buildPlan } from "../../src/plan/plan.ts";
import { noJudgements } from "../../src/threads/judge.ts";

export const head = "1a".repeat(20);
export const file = "api/widgets.json";

export const links = {
  rules: "https://github.com/OWNER/countersign/blob/v1",
  files: `https://github.com/acme/widgets/blob/${head}`,
  run: "https://github.com/acme/widgets/actions/runs/7",
};

export function findingWith(fields: Partial<Finding> = {}): Finding {
  const { rule = "RULE-1", element = `line ${fields.line ?? 10}` } = fields;
  return {
    id: findingId(rule, element),
    rule,
    element,
    severity: "blocking",
    classification: "new",
    breaking: false,
    message: "The secret `password` is returned.",
    file,
    line: 10,
    excerpt: '"password": {',
    evidence: [0],
    category: "security",
    origin: "rule",
    quote: "Responses hold no secrets.",
    fix: "Take it out.",
    ...fields,
  };
}

export function reviewWith(findings: Finding[], fields: Partial<Review> = {}): Review {
  const review: Omit<Review, "outcome"> = {
    schemaVersion: 1,
    head,
    base: "2b".repeat(20),
    track: "full",
    reviewed: [{ file, previous: file }],
    unreviewed: [],
    failures: [],
    notes: [],
    rulesRun: ["RULE-1", "RULE-2"],
    changelog: [],
    findings,
    dropped: [],
    graphs: { resource: "", operation: "", sensitiveData: "", versionDelta: "" },
    graphsProduced: false,
    claims: [{ kind: "present", side: "head", file, pointer: "/password" }],
    ...fields,
  };
  return { outcome: outcomeOf(review), ...review };
}

export function threadWith(body: string, fields: Partial<Thread> = {}, ours = false): Thread {
  const { id = "T1" } = fields;
  const url = `https://github.com/acme/widgets/pull/1#discussion_r${id}`;
  const comments = [{ author: ours ? "github-actions" : "maintainer", ours, body }];
  return { id, url, file, line: 10, originalLine: 10, resolved: false, comments, ...fields };
}

export function ourThread(finding: Finding, fields: Partial<Thread> = {}, claims = reviewWith([]).claims): Thread {
  const marker = findingMarker([finding], { head, claims, criticRan: true, replaces: [] });
  return threadWith(`Text\n\n${marker}`, fields, true);
}

type Setting = Partial<PlanInputs> & { config?: Config; labels?: string[] };

/** A plan for a pull request whose diff shows lines 1 to 100 and 200 to 210 of `file`. */
export function planFor(review: Review, { config = {}, labels = [], ...inputs }: Setting = {}): Plan {
  const hunk = (newStart: number, newLines: number) => ({ oldStart: 1, oldLines: 0, newStart, newLines, lines: [] });
  const pullRequest = { repository: "acme/widgets", number: 1, labels, draft: false, conflicting: false };
  const side = { kind: "commit", sha: head } as const;
  return buildPlan({
    session: { schemaVersion: 1, command: "review", head: side, base: side, pullRequest, options: {}, config },
    review,
    head,
    threads: [],
    pastReviews: [],
    state: { schemaVersion: 1 },
    changes: [{ status: "modified", file }],
    hunks: new Map([[file, [hunk(1, 100), hunk(200, 11)]]]),
    judgements: noJudgements,
    refused: { findings: new Set(), threads: new Set() },
    options: { links },
    ...inputs,
  });
}

/** What the next run reads once `plan` has been carried out. */
export function afterPosting(plan: Plan, { threads = [], pastReviews = [], labels = [], ...rest }: Setting = {}) {
  const earlier = (threads === "unreadable" ? [] : threads).map((thread) => {
    const replies = plan.replies.filter((reply) => reply.thread === thread.id);
    const comments = [
      ...thread.comments,
      ...replies.map(({ body }) => ({ author: "github-actions", ours: true, body })),
    ];
    return {
      ...thread,
      comments,
      resolved: thread.resolved || plan.resolve.some((entry) => entry.thread === thread.id),
    };
  });
  const posts = [...(plan.review?.comments ?? []), ...plan.fileComments.map((comment) => ({ ...comment, line: null }))];
  const started = posts.map(({ body, file, line }, index) =>
    threadWith(body, { id: `N${earlier.length + index}`, file, line, originalLine: line }, true),
  );
  const isDismissed = (id: string) => plan.dismiss.some(({ review }) => review === id);
  return {
    ...rest,
    threads: [...earlier, ...started],
    pastReviews: [
      ...pastReviews.map((review) => ({ ...review, dismissed: review.dismissed || isDismissed(review.id) })),
      ...(plan.review
        ? [{ id: `R${pastReviews.length}`, event: plan.event, dismissed: false, body: plan.review.body }]
        : []),
    ],
    labels: [
      ...labels.filter((name) => !plan.labels.remove.includes(name)),
      ...plan.labels.add.map(({ name }) => name),
    ],
  };
}

/** Everything in a plan that creates or changes something, apart from the summary and the status. */
export const writesOf = ({ review, fileComments, replies, resolve, dismiss, labels }: Plan) =>
  [review ?? [], fileComments, replies, resolve, dismiss, labels.add, labels.remove].flat();
