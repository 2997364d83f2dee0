import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../../src/contract/config.ts";
import { diffSession, runDiff } from "../../src/stages/diff.ts";
import { corpus } from "../support/corpus.ts";

export const folderOf = (set: string) => join(corpus, "labelled", set);

export const casesOf = <Case>(set: string): Case[] =>
  JSON.parse(readFileSync(join(folderOf(set), "expected.json"), "utf8")).cases;

/** `countersign diff`, critic included. A finding that the critic objects to is our bug, and no agreement. */
export async function diffOf(cwd: string, before: string, after: string, config: Config = {}) {
  const result = await runDiff({ ...(await diffSession({ cwd, before, after })), config });
  const { dropped, failures, verdict } = result.review;
  if (dropped.length + failures.length > 0 || verdict?.iteration !== 1)
    throw new Error(`${before} against ${after}: ${JSON.stringify([dropped, failures, verdict?.iteration])}`);
  return result;
}
