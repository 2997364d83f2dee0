import { Type } from "@sinclair/typebox";
import { Closed, OneOf } from "../contract/common.ts";
import type { PullText, Rewording } from "../contract/rewording.ts";
import { asData, visibleText } from "../model/data.ts";
import { rowLegend } from "../model/excerpts.ts";
import type { Model } from "../model/model.ts";
import { guarded } from "./rewording-guards.ts";

/** A longer description is left as it is: what the model has not read, it cannot keep. */
const maxBody = 8000;

const instructions =
  "Compare a pull request's title and description with its change. Most are good enough: answer `keep` unless they " +
  "are stale, vague, wrong or incomplete, and never rewrite for style. Otherwise say why in one sentence, and write " +
  "new ones. The title is one line that names the component and the change. The description is Markdown that says " +
  "what was wrong and what the change does. Keep, word for word, status tags, references to issues, links, " +
  `checklists and every detail that is still true. Add no link, mention or reference of your own. ${rowLegend}`;

export async function askRewording(model: Model, from: PullText, change: string): Promise<Rewording | undefined> {
  const { wording, reason, title, description } = await model.ask({
    name: "wording",
    instructions,
    material: [
      asData("the title", visibleText(from.title, maxBody)),
      asData("the description", visibleText(from.body, maxBody)),
      change,
    ].join("\n"),
    schema: Closed({
      wording: OneOf(["keep", "stale", "vague", "wrong", "incomplete"]),
      reason: Type.String(),
      title: Type.String(),
      description: Type.String(),
    }),
  });
  if (wording === "keep") return undefined;
  const to = guarded(from, { title, body: from.body.length > maxBody ? from.body : description });
  return to && { reason: reason.slice(0, 300), from, to };
}
