import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { readState, replaceState } from "../../src/contract/state-marker.ts";
import { toPosix } from "../../src/source/folder-tree.ts";
import { BOT, type FakePull, fakeGitHub } from "../fake-github/index.ts";
import type { PullOptions } from "../fake-github/state/pull.ts";
import { countersign } from "./cli.ts";
import { projectRoot } from "./corpus.ts";
import { type Files, folderWith } from "./files.ts";

export const callerWorkflow = (name: string) => readFileSync(join(projectRoot, "examples/workflows", name), "utf8");

export function filesIn(folder: string): Record<string, string> {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [toPosix(relative(folder, path)), readFileSync(path, "utf8")]));
}

export type SceneOptions = PullOptions & { private?: boolean };

/** A repository, private by default, with the example caller workflow and `before`, and a pull request that changes it. */
export async function openScene(before: Files, options: SceneOptions) {
  const github = await fakeGitHub();
  const files = { ".github/workflows/countersign.yml": callerWorkflow("countersign.yml"), ...before };
  const repository = github.createRepository({ files, private: options.private });
  return { github, repository, pull: repository.openPull(options) };
}

export type Scene = Awaited<ReturnType<typeof openScene>>;

const stateIn = ({ author, body }: { author: string; body: string }) => readState({ ours: author === BOT, body });

export const summariesOn = (pull: FakePull) => pull.comments.filter(stateIn).map(({ body }) => body);
export const summaryOn = (pull: FakePull) => summariesOn(pull).join("\n");
export const stateOn = (pull: FakePull) => pull.comments.map(stateIn).find(Boolean);

export function deleteSummary({ comments }: FakePull): void {
  const index = comments.findIndex(stateIn);
  if (index < 0) throw new Error("There is no summary to delete.");
  comments.splice(index, 1);
}

/** Reviews the pull request on a maintainer's machine, and posts all of it. */
export async function postByHand({ github, repository, pull }: Scene, ...flags: string[]): Promise<void> {
  const [folder, env] = [folderWith(), { ...github.env(), GH_TOKEN: github.personalToken("maintainer") }];
  await countersign(folder, ["review", `${repository.fullName}#${pull.number}`, "--out", "saved", ...flags], env);
  const { stderr } = await countersign(folder, ["post", "saved"], env, "all\n");
  if (!stderr.includes("Posted to")) throw new Error(stderr);
}

/** What any other workflow of the repository can do. */
export function forgeState(pull: FakePull, fields: object): void {
  const summary = pull.comments.find(stateIn);
  if (summary)
    pull.editComment(summary, BOT, replaceState(summary.body, { schemaVersion: 1, ...stateOn(pull), ...fields }));
}

/** Our comments other than the summary, without their markers. */
export const answersOn = (pull: FakePull) =>
  pull.comments
    .filter((comment) => comment.author === BOT && !stateIn(comment))
    .map(({ body }) => body.replace(/\n\n<!--.*-->$/, ""));

/** The states of our formal reviews. A reply or a single comment comes in a review without a body. */
export const reviewsOn = (pull: FakePull) =>
  pull.reviews.filter(({ author, body }) => author === BOT && body).map(({ state }) => state);

export const labelsOn = (pull: FakePull) => pull.labels.map((name) => name.replace("s/agent-", "")).sort();

export const statusOn = ({ repository, head }: FakePull, sha = head) =>
  repository.automation.statusesOf(sha).find(({ context }) => context === "countersign")?.state;

export const isUnlocked = (pull: FakePull) => !stateOn(pull)?.lock && !labelsOn(pull).includes("review-in-progress");

/** The text of the line at the head on which a thread stands. */
export function lineUnder({ pull, path, line }: FakePull["threads"][number]): string | undefined {
  return line ? pull.repository.git.text("show", `${pull.head}:${path}`).split("\n")[line - 1]?.trim() : undefined;
}
