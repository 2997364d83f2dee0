import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../../src/source/scratch.ts";
import { type FakeGitHub, type FakePull, issueCommentEvent, pullRequestEvent, type Run } from "../fake-github/index.ts";
import { projectRoot } from "../support/corpus.ts";
import { writeFiles } from "../support/files.ts";
import { callerScopes } from "../support/pipeline.ts";
import { isUnlocked, reviewsOn } from "../support/scene.ts";
import { type Figures, runAwaited } from "./measure.ts";

export interface Timed extends Figures {
  way: string;
}

type Values = Record<string, string | undefined>;

/** Starts the actions of one run as a runner does: inputs in variables, the event and the outputs in files. */
function runner(github: FakeGitHub, { repository }: FakePull, run: Run, event: object) {
  return async (action: string, inputs: Values = {}, statuses = [0]) => {
    const cwd = scratchFolder().path;
    writeFiles(cwd, { event, output: "", summary: "" });
    const given = Object.entries({ token: repository.token(callerScopes), ...inputs });
    const env = {
      ...github.env(run),
      ...Object.fromEntries(given.map(([name, value = ""]) => [`INPUT_${name.toUpperCase()}`, value])),
      GITHUB_REPOSITORY: repository.fullName,
      GITHUB_EVENT_NAME: run.event,
      GITHUB_EVENT_PATH: join(cwd, "event"),
      GITHUB_OUTPUT: join(cwd, "output"),
      GITHUB_STEP_SUMMARY: join(cwd, "summary"),
      GITHUB_WORKSPACE: cwd,
      RUNNER_TEMP: cwd,
    };
    const argv = [process.execPath, join(projectRoot, `dist/actions/${action}.js`)];
    const figures = await runAwaited({ cwd, env, argv, statuses });
    const written = readFileSync(env.GITHUB_OUTPUT, "utf8").matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm);
    const outputs: Values = Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
    return { figures, outputs };
  };
}

export async function composite(github: FakeGitHub, pull: FakePull): Promise<Timed> {
  const run = pull.repository.automation.startRun({ event: "pull_request" });
  const { figures, outputs } = await runner(
    github,
    pull,
    run,
    pullRequestEvent(pull),
  )("annotate", { all: "false" }, [0, 1]);
  if (outputs.outcome !== "changes-requested") throw new Error(`The composite's outcome is ${outputs.outcome}.`);
  return { way: "The composite's action", ...figures };
}

/** The jobs of a first `/review`, on a pull request that has no tests to run. */
export async function workflow(github: FakeGitHub, pull: FakePull): Promise<Timed[]> {
  const run = pull.repository.automation.startRun();
  const start = runner(github, pull, run, issueCommentEvent(pull, pull.comment("maintainer", "/review")));
  const timed: Timed[] = [];
  const needs: Record<string, object> = {};
  async function job(name: string, inputs?: Values, action = name): Promise<Values> {
    const { figures, outputs } = await start(action, inputs);
    timed.push({ way: `The ${name} job`, ...figures });
    needs[name] = { result: "success", outputs };
    return outputs;
  }
  const { ticket } = await job("trigger");
  const { draft } = await job("analyze", { ticket });
  const { review } = await job("critic", { ticket, draft });
  await job("post", { ticket, review, needs: JSON.stringify(needs) });
  await job("finish", { finish: JSON.stringify(needs) }, "post");
  pull.repository.automation.endRun(run);
  if (reviewsOn(pull).length !== 1 || !isUnlocked(pull))
    throw new Error("The workflow did not post one review and end.");
  return timed;
}
