import { endingOf } from "../../src/actions/runner/ending.ts";
import { CommandEvent, requestOf } from "../../src/actions/runner/request.ts";
import { InputError } from "../../src/contract/errors.ts";
import { sha256 } from "../../src/contract/identity.ts";
import type { ArtifactRef, Inquiry, Ticket } from "../../src/contract/ticket.ts";
import { validate } from "../../src/contract/validate.ts";
import { GitHub } from "../../src/github/client.ts";
import { analyzeJob } from "../../src/stages/analyze-job.ts";
import { analyzeChecks } from "../../src/stages/checks/analyze.ts";
import { postChecks } from "../../src/stages/checks/post.ts";
import { proposeJob, trialJob } from "../../src/stages/contest/jobs.ts";
import { criticJob } from "../../src/stages/critic-job.ts";
import { finish } from "../../src/stages/finish.ts";
import type { Artifacts, Job } from "../../src/stages/job.ts";
import { post } from "../../src/stages/post/post.ts";
import { testJob } from "../../src/stages/testing/test-job.ts";
import { trigger } from "../../src/stages/trigger/trigger.ts";
import { issueCommentEvent, type Run, type Scopes, workflowDispatchEvent } from "../fake-github/index.ts";
import { webUrl } from "../fake-github/rest/views.ts";
import { parseWorkflow, readWorkflow } from "../workflow/support/files.ts";
import { projectRoot } from "./corpus.ts";
import { folderWith } from "./files.ts";
import { callerWorkflow, filesIn, type Scene } from "./scene.ts";

type JobName = "trigger" | "analyze" | "critic" | "test" | `${"propose" | "trial"}-${1 | 2}` | "post" | "finish";

const artifactOutputs = { analyze: "draft", critic: "review", test: "result" };
const workflow = readWorkflow(projectRoot, ".github/workflows/review.yml");
export const callerScopes = parseWorkflow(callerWorkflow("countersign.yml")).jobs.review?.permissions as Scopes;

/** The run's artifacts on the fake, with JSON in place of a zip. The real client is tested under act. */
function artifactsOf({ repository: { automation } }: Scene, run: Run): Artifacts {
  return {
    async save(name, folder) {
      const { id, zip } = automation.addArtifact(run, name, Buffer.from(JSON.stringify(filesIn(folder))));
      return { run: run.id, artifact: id, digest: sha256(zip) };
    },
    async load({ artifact, digest }) {
      const zip = automation.runs.flatMap(({ artifacts }) => artifacts).find(({ id }) => id === artifact)?.zip;
      if (!zip || sha256(zip) !== digest) throw new InputError(`Artifact ${artifact} has the wrong digest.`);
      return folderWith(JSON.parse(zip.toString()));
    },
  };
}

export function jobOn(scene: Scene, run: Run, scopes: Scopes, warnings: string[] = []): Job {
  const { github, repository } = scene;
  return {
    github: new GitHub(repository.fullName, { token: repository.token(scopes), apiUrl: github.apiUrl, second: 1 }),
    run: run.id,
    attempt: run.attempts.length,
    artifacts: artifactsOf(scene, run),
    repositoryUrl: webUrl(repository),
    ownFilesUrl: "https://github.com/OWNER/countersign/blob/v1",
    warn: (message) => warnings.push(message),
  };
}

/** One run of review.yml in this process, a job at a time, each with the scopes that the file gives it. */
export class Pipeline {
  readonly needs: Record<string, { result: string; outputs: Record<string, string> }> = {};
  readonly errors: unknown[] = [];
  readonly warnings: string[] = [];
  granted = callerScopes;
  machine = { hosted: true };
  models: Job["models"];
  private token = "";
  private isGone = false;

  constructor(
    private readonly scene: Scene,
    private readonly event: object,
    readonly run = scene.repository.automation.startRun({
      event: "comment" in event ? "issue_comment" : "workflow_dispatch",
    }),
  ) {}

  get ticket(): Ticket | undefined {
    return this.output("trigger", "ticket");
  }

  output<T>(job: JobName, name: string): T | undefined {
    return JSON.parse(this.needs[job]?.outputs[name] ?? "null") ?? undefined;
  }

  /** Changes a file of a job's artifact, as that job itself could have before it gave the digest. */
  rewrite<T>(job: keyof typeof artifactOutputs, file: string, change: (data: T) => void): void {
    const { automation } = this.scene.repository;
    const files = JSON.parse(String(this.run.artifacts.at(-1)?.zip));
    const data = JSON.parse(files[file]);
    change(data);
    const zip = Buffer.from(JSON.stringify({ ...files, [file]: JSON.stringify(data) }));
    const ref = { run: this.run.id, artifact: automation.addArtifact(this.run, job, zip).id, digest: sha256(zip) };
    const outputs = { ...this.needs[job]?.outputs, [artifactOutputs[job]]: JSON.stringify(ref) };
    this.needs[job] = { result: "success", outputs };
  }

  /** The running job can do nothing more, as if its process were killed. With `run`, no later job starts either. */
  kill(what: "job" | "run"): void {
    this.scene.github.tokens.delete(this.token);
    this.isGone = what === "run";
  }

  /** Runs the jobs that are still to run, up to and including `last`. */
  async through(last: JobName = "finish"): Promise<this> {
    for (const name of Object.keys(workflow.jobs) as JobName[]) {
      if (!this.needs[name]) await this.start(name);
      if (name === last) break;
    }
    if (last === "finish") this.scene.repository.automation.endRun(this.run);
    return this;
  }

  /** "Re-run failed jobs": a new attempt, which keeps the outputs of the jobs that succeeded. */
  rerunFailed(): Promise<this> {
    this.scene.repository.automation.rerun(this.run);
    for (const [name, { result }] of Object.entries(this.needs)) {
      if (result !== "success" || name === "finish") delete this.needs[name];
    }
    this.isGone = false;
    return this.through();
  }

  private async start(name: JobName): Promise<void> {
    const work = this.isGone ? undefined : this.workOf(name);
    this.needs[name] = { result: "skipped", outputs: {} };
    if (!work) return;
    const job = jobOn(
      this.scene,
      this.run,
      (workflow.jobs[name]?.permissions as Scopes) ?? this.granted,
      this.warnings,
    );
    if (JSON.stringify(workflow.jobs[name]).includes("secrets.model-key")) job.models = this.models;
    this.token = job.github.token;
    const isKilled = () => !this.scene.github.tokens.has(job.github.token);
    try {
      const outputs = Object.entries((await work(job)) ?? {}).map(([key, value]) => [key, JSON.stringify(value)]);
      this.needs[name] = isKilled()
        ? { result: "failure", outputs: {} }
        : { result: "success", outputs: Object.fromEntries(outputs) };
    } catch (error) {
      this.errors.push(error);
      const problem = error instanceof InputError && !isKilled() && { problem: error.message };
      this.needs[name] = { result: "failure", outputs: { ...problem } };
    }
  }

  /** Undefined where the job's `if` is false. */
  private workOf(name: JobName): ((job: Job) => Promise<unknown>) | undefined {
    const request = requestOf(this.run.event, validate(CommandEvent, this.event, "The event"));
    const { ticket } = this;
    const inquiry = this.output<Inquiry>("trigger", "inquiry");
    if (!request) return undefined;
    if (name === "trigger") return (job) => trigger(job, request);
    if (name === "finish") {
      const hasWork = ticket || inquiry || this.output("trigger", "redirect") || this.output("trigger", "cancel");
      const isIdle = this.needs.trigger?.result === "success" && !hasWork;
      return isIdle ? undefined : (job) => finish(job, { ...request, ...endingOf(this.needs) });
    }
    if (inquiry && name === "analyze") return (job) => analyzeChecks(job, inquiry);
    const checks = this.output<ArtifactRef>("analyze", "checks");
    if (inquiry && checks && name === "post") return (job) => postChecks(job, inquiry, checks);
    if (!ticket) return undefined;
    if (name === "analyze") return ticket.resume ? undefined : (job) => analyzeJob(job, ticket);
    const source = ticket.resume?.saved ?? this.output<ArtifactRef>("analyze", "draft");
    if (name === "critic") return source && (async (job) => ({ review: (await criticJob(job, ticket, source)).saved }));
    if (name === "test") {
      const runs = source && this.output("analyze", "test");
      return runs ? async (job) => ({ result: await testJob(job, ticket, source, this.machine) }) : undefined;
    }
    const review = this.output<ArtifactRef>("critic", "review");
    if (name === "propose-1" || name === "propose-2") {
      const runs = name === "propose-1" ? this.output("analyze", "propose") : this.output("propose-1", "again");
      return review && runs ? (job) => proposeJob(job, ticket, this.needs) : undefined;
    }
    if (name === "trial-1" || name === "trial-2") {
      const proposer = name === "trial-1" ? "propose-1" : "propose-2";
      const proposals = this.output<ArtifactRef>(proposer, "proposals");
      if (!source || !proposals || !this.output(proposer, "trial")) return undefined;
      return async (job) => ({ result: await trialJob(job, ticket, { draft: source, proposals }, this.machine) });
    }
    return review && (async (job) => ({ resolve: await post(job, ticket, review, this.needs) }));
  }
}

/** The run that a new comment starts, with no job run yet. */
export const commented = (scene: Scene, body = "/review", author = "maintainer") =>
  new Pipeline(scene, issueCommentEvent(scene.pull, scene.pull.comment(author, body)));

/** Comments, and runs the whole workflow. Throws what any job threw. */
export async function command(scene: Scene, body = "/review", author = "maintainer"): Promise<Pipeline> {
  const pipeline = await commented(scene, body, author).through();
  if (pipeline.errors.length > 0) throw pipeline.errors[0];
  return pipeline;
}

/** The run that was dispatched last, with no job run yet. */
export function dispatched(scene: Scene): Pipeline {
  const last = scene.repository.automation.dispatches.at(-1);
  if (!last) throw new Error("No run was dispatched.");
  const origin = { sender: last.run.actor, branch: last.run.branch };
  return new Pipeline(scene, workflowDispatchEvent(scene.repository, last.inputs, origin), last.run);
}

/** The run that the scanner would start for the first `/review`, with no job run yet. */
export function rerun(scene: Scene): Pipeline {
  const { repository, pull } = scene;
  const comment = String(pull.comments.find(({ body }) => body === "/review")?.id);
  const inputs = { "pull-request": String(pull.number), comment, rerun: "true" };
  return new Pipeline(scene, workflowDispatchEvent(repository, inputs));
}
