import type { Artifact, CheckRun, Run } from "../state/automation.ts";
import { found, Refusal } from "../state/refusal.ts";
import type { FakeRepository } from "../state/repository.ts";
import { type Call, ok, type Routes } from "./call.ts";
import { checkSummary, progress } from "./checks.ts";
import { repositoryView, userView, webUrl } from "./views.ts";

function runView(repository: FakeRepository, run: Run, attempt = run.attempts.length) {
  return {
    id: run.id,
    check_suite_id: run.id,
    path: run.path,
    event: run.event,
    run_attempt: attempt,
    ...progress(found(run.attempts[attempt - 1])),
    head_branch: run.branch,
    head_sha: run.sha,
    actor: userView(run.actor),
    triggering_actor: userView(run.actor),
    created_at: run.createdAt,
    updated_at: run.createdAt,
    html_url: `${webUrl(repository)}/actions/runs/${run.id}`,
    repository: repositoryView(repository),
    head_repository: repositoryView(repository),
  };
}

const artifactView = ({ run, ...artifact }: Artifact & { run: Run }) => ({
  id: artifact.id,
  name: artifact.name,
  size_in_bytes: artifact.zip.length,
  digest: artifact.digest,
  expired: artifact.expired,
  created_at: artifact.createdAt,
  workflow_run: { id: run.id, head_branch: run.branch, head_sha: run.sha },
});

const automationOf = (call: Call) => call.need("read", "actions").automation;
const runOf = (call: Call) => call.byId(automationOf(call).runs, "run_id");
const artifactsOf = (run: Run) => run.artifacts.map((artifact) => ({ ...artifact, run }));
const artifactOf = (call: Call) => call.byId(automationOf(call).runs.flatMap(artifactsOf), "artifact_id");
const jobsOf = (call: Call) => automationOf(call).checkRuns.filter(({ app }) => app === "github-actions");
const jobView = (call: Call, job: CheckRun) => ({ ...checkSummary(call.repository, job), run_id: job.run?.id });
export const workflowPath = ({ params }: Call) =>
  `.github/workflows/${params.workflow_id?.replace(".github/workflows/", "")}`;

function listRuns(call: Call) {
  const [sha, event, branch, status] = [
    call.wants("head_sha"),
    call.wants("event"),
    call.wants("branch"),
    call.wants("status"),
  ];
  const runs = automationOf(call)
    .runs.filter((run) => !call.params.workflow_id || run.path === workflowPath(call))
    .map((run) => runView(call.repository, run))
    .filter((run) => sha(run.head_sha) && event(run.event) && branch(run.head_branch))
    .filter((run) => status(run.status) || status(run.conclusion));
  return call.countedPage("workflow_runs", runs.reverse(), (run) => run);
}

export const actions: Routes = {
  "actions/list-workflow-runs-for-repo": listRuns,
  "actions/list-workflow-runs": listRuns,
  "actions/get-workflow-run": (call) => ok(runView(call.repository, runOf(call))),
  "actions/get-workflow-run-attempt": (call) =>
    ok(runView(call.repository, runOf(call), Number(call.params.attempt_number))),
  "actions/get-job-for-workflow-run": (call) => ok(jobView(call, call.byId(jobsOf(call), "job_id"))),
  "actions/get-artifact": (call) => ok(artifactView(artifactOf(call))),

  "actions/list-jobs-for-workflow-run": (call) => {
    const jobs = jobsOf(call).filter(({ run }) => run === runOf(call));
    return call.countedPage("jobs", jobs, (job) => jobView(call, job));
  },

  "actions/download-job-logs-for-workflow-run": (call) => {
    const { log } = call.byId(jobsOf(call), "job_id");
    if (log === undefined) throw new Refusal(410, "Gone");
    return call.redirectTo("log.txt", Buffer.from(log));
  },

  "actions/list-workflow-run-artifacts": (call) => {
    const wanted = call.wants("name");
    const artifacts = artifactsOf(runOf(call)).filter(({ name }) => wanted(name));
    return call.countedPage("artifacts", artifacts, artifactView);
  },

  "actions/download-artifact": (call) => {
    const { expired, zip } = artifactOf(call);
    if (expired) throw new Refusal(410, "Artifact has expired");
    return call.redirectTo("artifact.zip", zip);
  },
};
