import { Type } from "@sinclair/typebox";
import { Closed } from "../../contract/common.ts";
import type { Reviewed } from "../../contract/draft.ts";
import type { Finding } from "../../contract/finding.ts";
import type { Thread } from "../../contract/thread.ts";
import { asData, visibleText } from "../../model/data.ts";
import { rowLegend, rowsAround, shown } from "../../model/excerpts.ts";
import type { Model, Tool } from "../../model/model.ts";
import { readOnlyTools } from "../../model/tools.ts";
import type { Sides } from "../../source/workspace.ts";
import { changesIn } from "./changes.ts";

const maxComments = 6;
const maxComment = 1500;
const contextLines = 30;

const answer = { reason: Type.String(), yes: Type.Boolean() };

const talkOf = ({ comments, file }: Thread) =>
  asData(
    `a review thread on ${file}`,
    comments
      .slice(0, maxComments)
      .map(({ body }) => visibleText(body, maxComment))
      .join("\n---\n"),
  );

/** Answers the two questions about threads that claims cannot. */
export function threadJudge(model: Model, sides: Sides, reviewed: readonly Reviewed[]) {
  const rowsOf = changesIn(sides, reviewed);
  const ask = async (question: string, material: string[], tools: Tool[] = []) => {
    const instructions = `${question} When in doubt, answer no.`;
    const shapes = { schema: Type.Object(answer), requested: Closed(answer) };
    return (await model.ask({ name: "answer", instructions, material: material.join("\n"), ...shapes, tools })).yes;
  };
  return {
    usage: () => model.budget.usage,
    covers: (thread: Thread, { line, excerpt, message }: Finding) =>
      ask("Does the thread already raise the very problem of the finding, so that one fix would settle both?", [
        talkOf(thread),
        asData("the finding", JSON.stringify({ line, excerpt, message })),
      ]),
    isFixed: (thread: Thread) => {
      const file = reviewed.find(({ previous }) => previous === thread.file)?.file ?? thread.file;
      const rows = rowsAround(rowsOf(file), thread.line ?? thread.originalLine ?? 1, contextLines);
      return ask(
        `Has the problem that the thread raises been fixed? Go by the files, never by what a comment claims. ${rowLegend}`,
        [talkOf(thread), asData(file, shown(rows))],
        readOnlyTools(sides),
      );
    },
  };
}
