import type { CheckRun, Conclusion, Status } from "../state/automation.ts";
import { found, invalid, Refusal } from "../state/refusal.ts";
import type { FakeRepository } from "../state/repository.ts";
import { type Call, created, ok, type Routes } from "./call.ts";
import { repositoryView, userView, webUrl } from "./views.ts";

const DESCRIPTION_LIMIT = 140;

export const progress = (conclusion: Conclusion | null) => ({
  status: conclusion ? "completed" : "in_progress",
  conclusion,
});

export function checkSummary(repository: FakeRepository, check: CheckRun) {
  return {
    id: check.id,
    name: check.name,
    head_sha: check.sha,
    ...progress(check.conclusion),
    started_at: check.startedAt,
    completed_at: check.conclusion && check.startedAt,
    html_url: `${webUrl(repository)}/${check.run ? `actions/runs/${check.run.id}/job` : "runs"}/${check.id}`,
  };
}

function checkView(repository: FakeRepository, check: CheckRun) {
  const summary = checkSummary(repository, check);
  return {
    ...summary,
    check_suite: { id: check.run?.id ?? check.id },
    details_url: check.detailsUrl ?? summary.html_url,
    app: { slug: check.app, name: check.app, owner: userView("github") },
    output: { title: check.title, summary: check.summary, annotations_count: check.annotations.length },
  };
}

const statusView = ({ id, context, state, description, targetUrl, createdAt }: Status) => ({
  id,
  context,
  state,
  description,
  target_url: targetUrl,
  created_at: createdAt,
  updated_at: createdAt,
});

const withCreator = (status: Status) => ({ ...statusView(status), creator: userView(status.creator) });

const shaOf = (call: Call) => found(call.repository.git.resolve(call.params.ref ?? ""));

export const checks: Routes = {
  "repos/create-commit-status": (
    call: Call<Pick<Status, "state" | "description"> & { context?: string; target_url?: string | null }>,
  ) => {
    const { git, automation } = call.need("write", "statuses");
    const { sha = "" } = call.params;
    const { state, description, context = "default", target_url: targetUrl } = call.body;
    if (git.resolve(sha) !== sha) throw new Refusal(422, `No commit found for SHA: ${sha}`);
    if (description && [...description].length > DESCRIPTION_LIMIT) throw invalid("Status", "description", "custom");
    return created(
      withCreator(automation.addStatus({ sha, state, description, context, targetUrl, creator: call.login })),
    );
  },

  "repos/list-commit-statuses-for-ref": (call) => {
    const { statuses } = call.need("read", "statuses").automation;
    const sha = shaOf(call);
    return call.page(statuses.filter((status) => status.sha === sha).reverse(), withCreator);
  },

  "repos/get-combined-status-for-ref": (call) => {
    const repository = call.need("read", "statuses");
    const sha = shaOf(call);
    const all = repository.automation.statusesOf(sha);
    const has = (...states: string[]) => all.some(({ state }) => states.includes(state));
    // A commit with no status at all is "pending" for good.
    const state = has("failure", "error") ? "failure" : has("pending") || all.length === 0 ? "pending" : "success";
    const { default_branch: _, ...minimal } = repositoryView(repository);
    return call.page(all, statusView, (statuses) => ({
      sha,
      state,
      statuses,
      total_count: all.length,
      repository: minimal,
    }));
  },

  "checks/list-for-ref": (call) => {
    const repository = call.need("read", "checks");
    const [sha, name, status] = [shaOf(call), call.wants("check_name"), call.wants("status")];
    const all = repository.automation.checkRuns.filter((check) => check.sha === sha && name(check.name));
    const latest = new Map(all.map((check) => [[check.app, check.run?.id, check.name].join(), check]));
    const listed = (call.query("filter") === "all" ? all : [...latest.values()]).filter((check) =>
      status(progress(check.conclusion).status),
    );
    return call.countedPage("check_runs", listed.reverse(), (check) => checkView(repository, check));
  },

  "checks/get": (call) => {
    const repository = call.need("read", "checks");
    return ok(checkView(repository, call.byId(repository.automation.checkRuns, "check_run_id")));
  },

  "checks/list-annotations": (call) => {
    const { annotations } = call.byId(call.need("read", "checks").automation.checkRuns, "check_run_id");
    return call.page(annotations, ({ path, line, message, level = "failure" }) => ({
      path,
      message,
      start_line: line,
      end_line: line,
      annotation_level: level,
    }));
  },
};
