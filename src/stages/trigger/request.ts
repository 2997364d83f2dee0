import { parseCommand } from "../../contract/command.ts";
import { InputError } from "../../contract/errors.ts";
import type { GitHub } from "../../github/client.ts";
import { type Pull, readPull } from "../../github/read-pull.ts";
import { canWrite } from "../../github/read-repository.ts";

/** Someone's words. A run started by hand has no comment. */
export interface Order {
  author: string;
  body: string;
  comment?: number;
}

export interface Request {
  number: number;
  cloneUrl: string;
  /** The branch whose workflow is running, and whose config applies. */
  branch: string;
  origin: "comment" | "dispatch" | "rerun";
  /** A run that another run dispatched has only a comment's id: its own actor is a bot with no permission. */
  order: Order | { comment: number };
}

export const isAuthorised = async (github: GitHub, { author, body }: Order) =>
  parseCommand(body) !== undefined && (await canWrite(github, author));

/** Undefined unless the request is a command from someone who may write to the repository. */
export async function authorise(
  github: GitHub,
  { number, order: given }: Request,
): Promise<{ order: Order; pull: Pull } | undefined> {
  if ("body" in given) {
    return (await isAuthorised(github, given)) ? { order: given, pull: await readPull(github, number) } : undefined;
  }
  const pull = await readPull(github, number);
  const comment = pull.comments.find(({ id }) => id === given.comment);
  if (!comment) throw new InputError(`Pull request ${number} has no comment ${given.comment}.`);
  const order = { author: comment.author, body: comment.body, comment: comment.id };
  return (await isAuthorised(github, order)) ? { order, pull } : undefined;
}
