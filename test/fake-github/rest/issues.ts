import { allows } from "../state/access.ts";
import type { FakeIssue, IssueEvent } from "../state/issue.ts";
import { FakePull } from "../state/pull.ts";
import { ok, type Routes } from "./call.ts";
import { reviewView } from "./reviews.ts";
import { commentView, issueView, userView } from "./views.ts";

const eventView = (issue: FakeIssue, { id, event, actor, createdAt, label, commit }: IssueEvent) => ({
  id,
  event,
  actor: userView(actor),
  created_at: createdAt,
  commit_id: commit ?? null,
  ...(label && { label: { name: label, color: issue.repository.label(label).color } }),
});

/** A commit stands at the date that it claims: the timeline keeps no record of an ordinary push. */
function timeline(issue: FakeIssue): object[] {
  const pull = issue instanceof FakePull ? issue : undefined;
  const entries = [
    ...issue.events.map((event) => ({ at: event.createdAt, view: eventView(issue, event) })),
    ...issue.comments.map((comment) => ({
      at: comment.createdAt,
      view: { event: "commented", actor: userView(comment.author), ...commentView(issue, comment) },
    })),
    ...(pull?.commits() ?? []).map(({ sha, message, author: name, date }) => {
      const signature = { name, email: "test@example.com", date };
      return { at: date, view: { event: "committed", sha, message, author: signature, committer: signature } };
    }),
    ...(pull?.reviews ?? [])
      .filter(({ state }) => state !== "PENDING")
      .map((review) => ({
        at: review.submittedAt,
        view: { event: "reviewed", ...reviewView(issue, review), state: review.state.toLowerCase() },
      })),
  ];
  return entries.sort((a, b) => a.at.localeCompare(b.at)).map(({ view }) => view);
}

export const issues: Routes = {
  "issues/get": (call) => ok(issueView(call.issue("read"))),

  "issues/list-for-repo": (call) => {
    const repository = call.need("read", "issues", "pull-requests");
    const state = call.query("state") ?? "open";
    const labels = call.query("labels")?.split(",") ?? [];
    const matching = repository.issues
      .filter((issue) => allows(call.token, repository, issue.scope, "read"))
      .filter((issue) => state === "all" || issue.state === state)
      .filter((issue) => labels.every((name) => issue.labels.includes(repository.findLabel(name)?.name ?? name)));
    return call.page(call.ordered(matching, "desc"), issueView);
  },

  "issues/list-events": (call) => {
    const issue = call.issue("read");
    return call.page(issue.events, (event) => eventView(issue, event));
  },

  "issues/list-events-for-timeline": (call) => call.page(timeline(call.issue("read")), (entry) => entry),
};
