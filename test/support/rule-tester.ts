import { join } from "node:path";
import { expect } from "vitest";
import type { Config } from "../../src/contract/config.ts";
import type { Finding } from "../../src/contract/finding.ts";
import type { Review } from "../../src/contract/review.ts";
import type { Rule } from "../../src/rules/rule.ts";
import { sampleSpec } from "../../src/rules/sample.ts";
import { FolderTree } from "../../src/source/folder-tree.ts";
import { filesUnder } from "../../src/source/tree.ts";
import { checkSession, folderSession } from "../../src/stages/local.ts";
import { runReview } from "../../src/stages/review.ts";
import { projectRoot } from "./corpus.ts";
import { type Files, folderWith } from "./files.ts";

/** Sets a value in a JSON file of the sample service (its spec, unless given), or the whole file. No value removes it. */
export interface Edit {
  file?: string;
  at?: readonly string[];
  value?: unknown;
}

const sampleTree = new FolderTree(join(projectRoot, "examples/widgets/before"), true);
const sample = Object.fromEntries(filesUnder(sampleTree, "").map((file) => [file, sampleTree.read(file) as string]));

export const asJson = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

export function edited(original: Record<string, string>, edits: readonly Edit[]): Record<string, string> {
  const files = { ...original };
  for (const { file = sampleSpec, at, value } of edits) {
    if (at) files[file] = asJson(withValue(JSON.parse(files[file] ?? "{}"), at, value));
    else if (value === undefined) delete files[file];
    else files[file] = typeof value === "string" ? value : asJson(value);
  }
  return files;
}

function withValue(owner: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  if (owner === undefined && value === undefined) return undefined;
  const members = (owner ?? {}) as Record<string, unknown>;
  members[key] = withValue(members[key], rest, value);
  return Array.isArray(members) ? members.filter((item) => item !== undefined) : members;
}

export const sampleWith = (...edits: Edit[]) => edited(sample, edits);

export const exampleOf = ({ example = [] }: Rule, which: "good" | "bad") =>
  sampleWith(...example.map(({ file, at, [which]: value }) => ({ file, at, value })));

interface Setup {
  /** Without it, this is a `check`. */
  before?: Files;
  after: Files;
  rules?: readonly Rule[];
  config?: Config;
}

/** The whole pipeline, on real folders. Fails the test if a rule throws or the critic objects to anything. */
export async function reviewFiles({ before, after, rules, config = {} }: Setup): Promise<Review> {
  const cwd = folderWith(after);
  const session = before
    ? await folderSession({ cwd, before: folderWith(before), after: cwd, options: {} })
    : await checkSession({ cwd, paths: ["."], options: {} });
  const { review } = await runReview({ ...session, config }, { rules });
  expect([review.dropped, review.failures], "dropped by the critic, or thrown").toEqual([[], []]);
  expect(review.verdict?.iteration, "the critic asked for a correction: is a fact missing from `because`?").toBe(1);
  return review;
}

/** What one rule finds in the sample with these edits. A rule about change is given the sample as the version before. */
export async function findingsOf(rule: Rule, ...edits: Edit[]): Promise<Finding[]> {
  const before = (rule.check ?? rule.checkFiles) ? undefined : sample;
  return (await reviewFiles({ before, after: sampleWith(...edits), rules: [rule] })).findings;
}

/** The text of the lines that one rule comments on. */
export const linesFound = async (rule: Rule, ...edits: Edit[]) =>
  (await findingsOf(rule, ...edits)).map(({ excerpt }) => excerpt.trim());

/** A file's text after a click on "Commit suggestion". */
export function committed(text: string, { suggestion }: Finding): string {
  const { startLine = 0, endLine = 0, lines = [] } = suggestion ?? {};
  return text
    .split("\n")
    .toSpliced(startLine - 1, endLine - startLine + 1, ...lines)
    .join("\n");
}
