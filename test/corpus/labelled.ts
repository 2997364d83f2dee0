import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../../src/contract/config.ts";
import { diffSession, runDiff } from "../../src/stages/diff.ts";
import { corpus } from "../support/corpus.ts";

export const casesOf = <Case>(set: string): Case[] =>
  JSON.parse(readFileSync(join(corpus, "labelled", set, "expected.json"), "utf8")).cases;

/** `countersign diff`, critic included. A finding that the critic objects to is our bug, and no agreement. */
export async function diffOf(set: string, before: string, after: string, config: Config) {
  const session = await diffSession({ cwd: join(corpus, "labelled", set), before, after });
  const result = await runDiff({ ...session, config });
  const { dropped, failures, verdict } = result.review;
  if (dropped.length + failures.length > 0 || verdict?.iteration !== 1)
    throw new Error(`${before} against ${after}: ${JSON.stringify([dropped, failures, verdict?.iteration])}`);
  return result;
}
