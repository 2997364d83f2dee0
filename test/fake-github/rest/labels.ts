import type { FakeIssue } from "../state/issue.ts";
import { found, invalid, Refusal } from "../state/refusal.ts";
import { type Call, created, NotModelled, ok, type Routes } from "./call.ts";
import { discussionView, labelView } from "./views.ts";

const NAME_LIMIT = 50;
const DESCRIPTION_LIMIT = 100;

type Look = { color?: string; description?: string };
type Names = (string | { name: string })[];
type LabelsCall = Call<Names | { labels?: Names }>;

function checkName(name: string): string {
  if (name.trim() === "" || name.length > NAME_LIMIT) throw invalid("Label", "name", "invalid");
  return name;
}

function checkLook<T extends Look>(body: T): T {
  if (body.color !== undefined && !/^[0-9a-f]{6}$/i.test(body.color)) throw invalid("Label", "color", "invalid");
  if ((body.description ?? "").length > DESCRIPTION_LIMIT) throw invalid("Label", "description", "custom");
  return body;
}

const namesIn = ({ body }: LabelsCall) =>
  (Array.isArray(body) ? body : (body.labels ?? [])).map((each) =>
    checkName(typeof each === "string" ? each : each.name),
  );

/** A label that the repository lacks is created, in grey. */
function add(call: LabelsCall, issue: FakeIssue) {
  for (const name of namesIn(call)) issue.addLabel(name, call.login);
  return ok(discussionView(issue).labels);
}

export const labels: Routes = {
  "issues/list-labels-for-repo": (call) => call.page(call.need("read", "issues", "pull-requests").labels, labelView),

  "issues/get-label": (call) =>
    ok(labelView(found(call.need("read", "issues", "pull-requests").findLabel(call.params.name ?? "")))),

  "issues/create-label": (call: Call<Look & { name: string }>) => {
    const repository = call.need("write", "issues", "pull-requests");
    const { name, color, description } = checkLook(call.body);
    if (repository.findLabel(checkName(name))) throw invalid("Label", "name", "already_exists");
    return created(labelView(repository.label(name, color, description)));
  },

  "issues/update-label": (call: Call<Look & { new_name?: string }>) => {
    const label = found(call.need("write", "issues", "pull-requests").findLabel(call.params.name ?? ""));
    const { new_name, color = label.color, description = label.description } = checkLook(call.body);
    if (new_name !== undefined) throw new NotModelled("renaming a label");
    return ok(labelView(Object.assign(label, { color, description })));
  },

  "issues/list-labels-on-issue": (call) => call.page(discussionView(call.issue("read")).labels, (label) => label),

  "issues/add-labels": (call: LabelsCall) => add(call, call.issue("write")),

  "issues/set-labels": (call: LabelsCall) => {
    const issue = call.issue("write");
    const kept = namesIn(call).map((name) => issue.repository.label(name).name);
    for (const name of issue.labels) if (!kept.includes(name)) issue.removeLabel(name, call.login);
    return add(call, issue);
  },

  "issues/remove-label": (call) => {
    const issue = call.issue("write");
    const label = issue.repository.findLabel(call.params.name ?? "");
    if (!label || !issue.labels.includes(label.name)) throw new Refusal(404, "Label does not exist");
    issue.removeLabel(label.name, call.login);
    return ok(discussionView(issue).labels);
  },
};
