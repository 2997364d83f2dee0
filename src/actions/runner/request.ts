import { type Static, Type } from "@sinclair/typebox";
import { InputError } from "../../contract/errors.ts";
import type { Request } from "../../stages/trigger/request.ts";

const User = Type.Object({ login: Type.String() });

/** What is read of `issue_comment` and `workflow_dispatch`. */
export const CommandEvent = Type.Object({
  repository: Type.Object({ clone_url: Type.String(), default_branch: Type.String() }),
  sender: User,
  action: Type.Optional(Type.String()),
  issue: Type.Optional(Type.Object({ number: Type.Integer(), pull_request: Type.Optional(Type.Unknown()) })),
  comment: Type.Optional(Type.Object({ id: Type.Integer(), body: Type.String(), user: User })),
  ref: Type.Optional(Type.String()),
  inputs: Type.Optional(Type.Union([Type.Record(Type.String(), Type.Unknown()), Type.Null()])),
});

/** Undefined for a comment that is not a new one on a pull request. */
export function requestOf(name: string, event: Static<typeof CommandEvent>): Request | undefined {
  const { repository, sender, issue, comment, ref = "" } = event;
  const cloneUrl = repository.clone_url;
  if (name === "issue_comment") {
    if (event.action !== "created" || !issue?.pull_request || !comment) return undefined;
    const order = { author: comment.user.login, body: comment.body, comment: comment.id };
    return { number: issue.number, cloneUrl, branch: repository.default_branch, origin: "comment", order };
  }
  if (name !== "workflow_dispatch") {
    throw new InputError(
      `review.yml runs on \`issue_comment\` and \`workflow_dispatch\`. On \`${name}\`, use the action.`,
    );
  }
  if (!ref.startsWith("refs/heads/")) throw new InputError("Run this workflow from a branch, not from a tag.");
  const input = (key: string) => String(event.inputs?.[key] ?? "").trim();
  const id = (key: string) => {
    const digits = /^#?([1-9]\d{0,14})$/.exec(input(key))?.[1];
    if (!digits) throw new InputError(`The input \`${key}\` of \`workflow_dispatch\` must be a number.`);
    return Number(digits);
  };
  return {
    number: id("pull-request"),
    cloneUrl,
    branch: ref.slice("refs/heads/".length),
    origin: input("rerun") === "true" ? "rerun" : "dispatch",
    order: input("comment")
      ? { comment: id("comment") }
      : { author: sender.login, body: `/review ${input("options")}` },
  };
}
