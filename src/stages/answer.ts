import { workflowAccount } from "../contract/defaults.ts";
import { htmlComment } from "../contract/html-comment.ts";
import type { GitHub } from "../github/client.ts";
import type { Pull } from "../github/read-pull.ts";
import { createComment } from "../github/write-comments.ts";
import { paragraphs } from "../markdown/sections.ts";

/** A command that cannot be carried out. The message is Markdown that is safe to post. */
export class Declined extends Error {}

const markerFor = (command: number) => htmlComment(`countersign-answer: to=${command}`);

/** A command about a finding gets an answer only when it was not carried out. */
export const wasAnswered = ({ comments }: Pull, command: number) =>
  comments.some(({ author, body }) => author === workflowAccount && body.endsWith(markerFor(command)));

/** Answers a command, once however often its run is repeated. */
export async function answer(github: GitHub, pull: Pull, command: number, text: string): Promise<void> {
  const body = paragraphs(text, markerFor(command));
  const isGiven = pull.comments.some((comment) => comment.ours && comment.body === body);
  if (!isGiven) await createComment(github, pull.number, body);
}
