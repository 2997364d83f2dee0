import { readFileSync } from "node:fs";
import * as core from "@actions/core";
import { type Static, type TSchema, Type } from "@sinclair/typebox";
import { InputError, messageOf } from "../../contract/errors.ts";
import { parseValid } from "../../contract/validate.ts";
import { connectionFor, GitHub } from "../../github/client.ts";
import type { Job } from "../../stages/job.ts";
import { artifactsOf } from "./artifacts.ts";
import { modelInputs } from "./models.ts";

const WithRepository = Type.Object({ repository: Type.Optional(Type.Object({ html_url: Type.String() })) });

export const readEvent = <T extends TSchema>(schema: T): Static<T> =>
  parseValid(schema, readFileSync(variable("GITHUB_EVENT_PATH"), "utf8"), "The event");

export const jsonInput = <T extends TSchema>(name: string, schema: T): Static<T> =>
  parseValid(schema, core.getInput(name), `The input \`${name}\``);

export function variable(name: string): string {
  const value = process.env[name];
  if (!value) throw new InputError(`${name} is not set: this runs only as a step of a GitHub workflow.`);
  return value;
}

/** Runs an action. A failure whose cause the user can mend becomes the output `problem`, for the summary comment. */
export async function runStep(main: (job: Job) => Promise<void>): Promise<void> {
  try {
    await main(currentJob());
  } catch (error) {
    if (error instanceof InputError) core.setOutput("problem", error.message.slice(0, 1000));
    core.setFailed(error instanceof InputError ? error.message : ((error as Error).stack ?? messageOf(error)));
  }
}

function currentJob(): Job {
  const github = new GitHub(variable("GITHUB_REPOSITORY"), connectionFor(core.getInput("token", { required: true })));
  const [run, attempt] = [Number(variable("GITHUB_RUN_ID")), Number(variable("GITHUB_RUN_ATTEMPT"))];
  const { GITHUB_ACTION_REPOSITORY: own, GITHUB_ACTION_REF: ref } = process.env;
  const { repository } = readEvent(WithRepository);
  return {
    github,
    run,
    attempt,
    artifacts: artifactsOf(github, run, core.getInput("retry") === "true" ? `${attempt}-retry` : `${attempt}`),
    repositoryUrl: repository?.html_url ?? `${variable("GITHUB_SERVER_URL")}/${github.repository}`,
    ownFilesUrl: own && ref ? `${variable("GITHUB_SERVER_URL")}/${own}/blob/${ref}` : undefined,
    models: modelInputs(),
    warn: core.warning,
  };
}
