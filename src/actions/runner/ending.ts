import { type Static, type TSchema, Type } from "@sinclair/typebox";
import { jsonOrUndefined } from "../../contract/html-comment.ts";
import { ArtifactRef, Inquiry, Redirect, Ticket } from "../../contract/ticket.ts";
import { fits, parseValid } from "../../contract/validate.ts";
import type { Ending } from "../../stages/finish.ts";

/** The workflow's `needs`. */
export const Jobs = Type.Record(
  Type.String(),
  Type.Object({
    result: Type.String(),
    outputs: Type.Optional(Type.Union([Type.Record(Type.String(), Type.String()), Type.Null()])),
  }),
);

/** The review goes on without any other job, so one of these is the cause if it did not. */
const essential = ["trigger", "analyze", "critic", "post"];

export function endingOf(jobs: Static<typeof Jobs>): Omit<Ending, "number" | "branch"> {
  const output = <T extends TSchema>(job: string, name: string, schema: T) => {
    const json = jobs[job]?.result !== "skipped" && jobs[job]?.outputs?.[name];
    return json ? parseValid(schema, json, `The ${job} job's \`${name}\``) : undefined;
  };
  const hasStopped = (name: string) => /^(failure|cancelled)$/.test(jobs[name]?.result ?? "");
  const job = essential.find(hasStopped) ?? Object.keys(jobs).find(hasStopped);
  const stopped = jobs[job ?? ""];
  // The code under test can forge this, and must not keep the lock from being freed.
  const tests = jsonOrUndefined(jobs.test?.outputs?.result);
  return {
    ticket: output("trigger", "ticket", Ticket),
    redirect: output("trigger", "redirect", Redirect),
    inquiry: output("trigger", "inquiry", Inquiry),
    cancel: output("trigger", "cancel", Type.Boolean()),
    draft: output("analyze", "draft", ArtifactRef),
    tests: fits(ArtifactRef, tests) ? tests : undefined,
    resolve: output("post", "resolve", Type.Array(Type.String())),
    stopped: job ? { job, cancelled: stopped?.result === "cancelled", problem: stopped?.outputs?.problem } : undefined,
  };
}
