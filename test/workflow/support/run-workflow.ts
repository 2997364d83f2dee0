import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFailed, onTestFinished } from "vitest";
import type { FakeGitHub, FakeRepository, Run } from "../../fake-github/index.ts";
import { BOT } from "../../fake-github/state/access.ts";
import { projectRoot } from "../../support/corpus.ts";
import { folderWith, git, repositoryWith } from "../../support/files.ts";
import { readActLog } from "./act-log.ts";
import { demandLoopbackOnly } from "./isolation.ts";
import { PROJECT, PROJECT_REF } from "./rewrite.ts";
import { CHECKOUT, jobToken, stageProject, stageWorkflow } from "./stage.ts";
import { tool } from "./tools.ts";

export interface WorkflowOptions {
  /** The text of the repository's workflow. `ANY/countersign/…@ANY` in it means this project. */
  caller: string;
  event: "issue_comment" | "pull_request" | "merge_group" | "workflow_dispatch" | "schedule";
  payload?: { sender?: { login: string }; number?: number; ref?: string };
  secrets?: Record<string, string>;
  /** Reaches every step. */
  env?: Record<string, string>;
  /** A run that exists already: one that was dispatched, or one given a new attempt by `automation.rerun`. */
  run?: Run;
  /** Runner labels besides the usual ones. A job whose label is unknown does not run. */
  runners?: string[];
  /** Stands for the project: the folder with its workflows, actions and dist/. */
  project?: string;
}

const RUNNERS = ["ubuntu-latest", "ubuntu-24.04", "ubuntu-slim", "windows-latest", "macos-latest"];

const flags = (flag: string, values: Record<string, string>) =>
  Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);

/** The commit and ref that GitHub runs the event at. */
function startingPoint(repository: FakeRepository, { event, payload }: WorkflowOptions) {
  const pull = repository.pulls.find(({ number }) => event === "pull_request" && number === payload?.number);
  const ref = pull ? `refs/pull/${pull.number}/merge` : (payload?.ref ?? "refs/heads/main");
  const sha = pull ? pull.testMerge() : repository.git.resolve(ref);
  if (!sha) throw new Error(`GitHub would start no run: ${ref} does not exist, or the pull request has conflicts.`);
  return { ref, sha };
}

/**
 * Runs a workflow under act, each job with a token of its own scopes.
 * Jobs are reported by their path of ids, such as "review.analyze". Assert on them or on effects:
 * a run in which every job was skipped also succeeds.
 */
export async function runWorkflow(github: FakeGitHub, repository: FakeRepository, options: WorkflowOptions) {
  demandLoopbackOnly();
  const { caller, event, payload = {}, project = projectRoot } = options;
  const [workspace, projectCopy] = [repositoryWith({}), folderWith()];
  const scratch = folderWith({ "event.json": payload, "home/.keep": "", "tmp/.keep": "" });
  git(workspace, "remote", "add", "origin", `https://github.com/${repository.fullName}`);
  stageProject(project, projectCopy);
  const scopesByJob = stageWorkflow(caller, project, workspace);

  const { ref, sha } = startingPoint(repository, options);
  const actor = payload.sender?.login ?? "maintainer";
  const run = options.run ?? repository.automation.startRun({ event, actor, sha });
  const token = `ghs_fake${github.nextId()}`;
  for (const [path, scopes] of scopesByJob)
    github.tokens.set(jobToken(token, path), { login: BOT, job: { repository, scopes } });
  github.publishAccess();

  const args = [
    ...[event, "--json", "--workflows", ".github/workflows/caller.yml", "--eventpath", join(scratch, "event.json")],
    ...["--actor", actor, "--container-daemon-socket", "-", "--no-cache-server", "--action-offline-mode"],
    ...[...RUNNERS, ...(options.runners ?? [])].flatMap((label) => ["--platform", `${label}=-self-hosted`]),
    ...flags("--secret", { ...options.secrets, GITHUB_TOKEN: token }),
    ...flags("--local-repository", {
      [`${PROJECT}@${PROJECT_REF}`]: projectCopy,
      [CHECKOUT]: fileURLToPath(new URL("checkout", import.meta.url)),
    }),
    ...flags("--env", {
      ...github.env(run),
      GITHUB_REPOSITORY: repository.fullName,
      GITHUB_REF: ref,
      GITHUB_WORKFLOW_REF: `${repository.fullName}/${run.path}@${ref}`,
      SHA_REF: sha,
      RUNNER_ENVIRONMENT: "github-hosted",
      FAKE_GIT_URL: github.gitUrl,
      ...options.env,
    }),
  ];
  // Steps inherit act's environment, and `node` on its PATH runs every action.
  const env = {
    PATH: [dirname(tool("node")), process.env.PATH].join(delimiter),
    HOME: join(scratch, "home"),
    TMPDIR: join(scratch, "tmp"),
    DOCKER_HOST: `unix://${scratch}/none.sock`,
    ACT_DISABLE_VERSION_CHECK: "1",
  };
  const act = spawn(tool("act"), args, { cwd: workspace, env, stdio: ["ignore", "pipe", "pipe"] });
  onTestFinished(() => void act.kill());
  const [stdout, stderr, [status]] = await Promise.all([text(act.stdout), text(act.stderr), once(act, "close")]);

  const { jobs, log } = readActLog(`${stdout}\n${stderr}`, [...scopesByJob.keys()]);
  onTestFailed(() => console.error(log));
  const failed = Object.keys(jobs).filter((path) => jobs[path]?.result === "failure");
  if (status !== 0 && failed.length === 0) throw new Error(`act could not run the workflow:\n${log.slice(-2000)}`);
  const nested = failed.find((path) => path.split(".").length > 2);
  if (nested)
    throw new Error(`${nested} failed in a nested workflow. Unlike GitHub, act then runs no later job at all.`);
  const conclusion = status === 0 ? "success" : "failure";
  repository.automation.endRun(run, conclusion);
  return { run, conclusion, jobs, log };
}
