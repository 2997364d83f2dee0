import { type Static, type TSchema, Type } from "@sinclair/typebox";
import { ArtifactRef, Redirect, Ticket } from "../../contract/ticket.ts";
import { parseValid } from "../../contract/validate.ts";
import type { Ending } from "../../stages/finish.ts";

/** The workflow's `needs`. */
export const Jobs = Type.Record(
  Type.String(),
  Type.Object({
    result: Type.String(),
    outputs: Type.Optional(Type.Union([Type.Record(Type.String(), Type.String()), Type.Null()])),
  }),
);

export function endingOf(jobs: Static<typeof Jobs>): Omit<Ending, "number" | "branch"> {
  const output = <T extends TSchema>(job: string, name: string, schema: T) => {
    const json = jobs[job]?.result !== "skipped" && jobs[job]?.outputs?.[name];
    return json ? parseValid(schema, json, `The ${job} job's \`${name}\``) : undefined;
  };
  const [job, stopped] = Object.entries(jobs).find(([, { result }]) => /^(failure|cancelled)$/.test(result)) ?? [];
  return {
    ticket: output("trigger", "ticket", Ticket),
    redirect: output("trigger", "redirect", Redirect),
    draft: output("analyze", "draft", ArtifactRef),
    resolve: output("post", "resolve", Type.Array(Type.String())),
    stopped: job ? { job, cancelled: stopped?.result === "cancelled", problem: stopped?.outputs?.problem } : undefined,
  };
}
