import { statSync } from "node:fs";
import { join } from "node:path";
import type { Static, TSchema } from "@sinclair/typebox";
import { InputError, messageOf } from "../../contract/errors.ts";
import { Gate } from "../../contract/gate.ts";
import type { Testing } from "../../contract/testing.ts";
import { ArtifactRef } from "../../contract/ticket.ts";
import { parseValid } from "../../contract/validate.ts";
import type { Job } from "../job.ts";
import { type Part, readSaved } from "../saved.ts";
import { noResult } from "./prepare.ts";

/** The outputs of run-tests.yml. The code under test can forge them, so they are only text. */
export interface TestOutputs {
  result?: string | undefined;
  problem?: string | undefined;
}

const maxMebibytes = 32;

/** What a job that ran the pull request's code has left, or why there is nothing. It never throws. */
export async function readUntrusted<T extends TSchema>(
  job: Job,
  { result, problem }: TestOutputs,
  part: Part,
  schema: T,
): Promise<Static<T> | string> {
  if (!result) return problem || "It failed, timed out or did not start.";
  try {
    const folder = await job.artifacts.load(parseValid(ArtifactRef, result, "The job's output"));
    if (statSync(join(folder, `${part}.json`)).size > maxMebibytes * 2 ** 20) {
      throw new InputError(`${part}.json is over ${maxMebibytes} MiB.`);
    }
    return await readSaved(folder, part, schema);
  } catch (error) {
    job.warn(messageOf(error));
    return "Its artifact is missing, altered or not valid.";
  }
}

/** `testing` with the test job's result. Whatever that job did not answer stays INCONCLUSIVE. */
export async function withResults(job: Job, testing: Testing, outputs: TestOutputs): Promise<Testing> {
  if (!testing.awaited) return testing;
  const standIn = testing.gate;
  const read = await readUntrusted(job, outputs, "gate", Gate);
  const explained = <T extends { reason: string }>(part: T): T =>
    part.reason === noResult ? { ...part, reason: `${noResult} ${read}` } : part;
  const gate =
    typeof read === "string"
      ? { ...explained(standIn), deep: standIn.deep && explained(standIn.deep) }
      : { ...read, deep: standIn.deep && { ...(read.deep ?? standIn.deep), categories: standIn.deep.categories } };
  const cleared = typeof read !== "string" && { retestDue: undefined, standing: undefined };
  return { ...testing, ...cleared, awaited: false, gate };
}
