import { createInterface } from "node:readline";
import { Draft } from "../contract/draft.ts";
import { InputError } from "../contract/errors.ts";
import type { Plan } from "../contract/plan.ts";
import { Review } from "../contract/review.ts";
import { Session } from "../contract/session.ts";
import { unknownId } from "../plan/selection.ts";
import { planToText } from "../report/plan-text.ts";
import { printable } from "../report/terminal.ts";
import { Outdated, type Posting, postingByHand } from "../stages/post/by-hand.ts";
import { asPerson } from "../stages/pull-request.ts";
import { hasSaved, readSaved } from "../stages/saved.ts";

export default async function post(folder: string): Promise<number> {
  const [session, review] = [await readSaved(folder, "session", Session), await readSaved(folder, "review", Review)];
  const { pullRequest } = session;
  if (!pullRequest) {
    throw new InputError(
      `${folder} is no review of a pull request. Run \`countersign review OWNER/REPO#N --out DIR\`.`,
    );
  }
  const reviewed = { review, draft: () => readSaved(folder, "draft", Draft), isArtifact: hasSaved(folder, "testing") };
  try {
    await asPerson(pullRequest.repository, async (github) => {
      const posting = await postingByHand(github, { ...session, pullRequest }, reviewed);
      const plan = await choose(posting, review);
      if (!plan) return console.error("Nothing was posted.");
      for (const note of await posting.post(plan)) console.error(printable(note));
      console.error(`Posted to ${pullRequest.repository}#${pullRequest.number}.`);
    });
    return 0;
  } catch (error) {
    if (!(error instanceof Outdated)) throw error;
    console.error(`${error.message} Nothing was posted.`);
    return 3;
  }
}

/** Nothing is posted without a clear answer: the end of the input cancels. */
async function choose(posting: Posting, review: Review): Promise<Plan | undefined> {
  const whole = await posting.plan([]);
  process.stdout.write(planToText(whole, review));
  const input = createInterface({ input: process.stdin });
  const lines = input[Symbol.asyncIterator]();
  const ask = async (question: string) => {
    process.stderr.write(`\n${question} `);
    const { done, value } = await lines.next();
    return done ? "" : value.trim().toLowerCase();
  };
  try {
    const choice = await ask("Post [a]ll, [s]elect or [c]ancel?");
    if (choice === "a" || choice === "all") return whole;
    if (choice !== "s" && choice !== "select") return undefined;
    const ids = (await ask("The ids to post or resolve:")).split(/[\s,]+/).filter(Boolean);
    if (ids.length === 0) return undefined;
    const unknown = unknownId(whole, ids);
    if (unknown) throw new InputError(`The plan has nothing with the id ${unknown}. Nothing was posted.`);
    const part = await posting.plan(ids);
    process.stdout.write(`\n${planToText(part, review)}`);
    return part;
  } finally {
    input.close();
  }
}
