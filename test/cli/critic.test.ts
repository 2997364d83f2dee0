import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sampleSpec } from "../../src/rules/sample.ts";
import { reviewFromHandoff } from "../../src/stages/handoff.ts";
import { countersign, reviewJson } from "../support/cli.ts";
import { commit, type Files, folderWith, git, repositoryWith, writeFiles } from "../support/files.ts";
import { leak, leakLines, leaksIn } from "../support/leak.ts";
import { sampleWith } from "../support/rule-tester.ts";

const saved = (folder: string, name: string) => JSON.parse(readFileSync(join(folder, `${name}.json`), "utf8"));

async function savedFolders() {
  const sides = { before: folderWith(sampleWith()), after: folderWith(sampleWith(leak())) };
  const out = folderWith();
  await countersign(out, ["review", "--before", sides.before, "--after", sides.after, "--out", "."]);
  return { ...sides, out };
}

async function savedCommits() {
  const root = repositoryWith(sampleWith());
  git(root, "switch", "--quiet", "--create", "topic");
  commit(root, { "notes.txt": "first" });
  commit(root, sampleWith(leak()));
  const out = folderWith();
  await countersign(root, ["review", "--base", "main", "--head", "topic", "--out", out]);
  return { root, out };
}

test("a saved review of folders or of commits passes again, with the same findings", async () => {
  const [folders, commits] = [await savedFolders(), await savedCommits()];
  for (const [cwd, out] of [
    [folders.out, folders.out],
    [commits.root, commits.out],
  ] as const) {
    const again = await reviewJson(cwd, ["critic", out]);
    expect([again.status, again.findings, again.dropped]).toEqual([1, saved(out, "review").findings, []]);
  }
});

test.each<["before" | "after", string, Files]>([
  ["after", "an edited spec", sampleWith()],
  ["before", "an edited spec", sampleWith(leak("clientSecret"))],
  ["after", "a new file", { "new.txt": "new" }],
  ["before", "a deleted file", { [sampleSpec]: null }],
])("it exits with 3 when the %s folder has %s", async (side, _, files) => {
  const folders = await savedFolders();
  writeFiles(folders[side], files);
  expect(await reviewJson(folders.out, ["critic", "."])).toMatchObject({
    status: 3,
    outcome: "invalidated",
    findings: [],
  });
});

test.each<[string, (root: string) => string]>([
  ["the head has moved", (root) => commit(root, {}) && root],
  ["the merge base has moved", (root) => git(root, "branch", "--force", "main", "topic~1") || root],
  ["the commits are not here", () => repositoryWith({ "other.txt": "" })],
])("it exits with 3 when %s", async (_, disturb) => {
  const { root, out } = await savedCommits();
  expect(await reviewJson(disturb(root), ["critic", out])).toMatchObject({
    status: 3,
    outcome: "invalidated",
    findings: [],
  });
});

test("a review saved inside the work tree does not invalidate itself, and a later edit does", async () => {
  const root = repositoryWith(sampleWith());
  writeFiles(root, sampleWith(leak()));
  await countersign(root, ["review", "--out", "saved"]);
  expect(leakLines(await reviewJson(root, ["critic", "saved"]))).toEqual(['new "password": {']);
  writeFiles(root, sampleWith());
  expect((await countersign(root, ["critic", "saved"])).status).toBe(3);
});

test("a finding that was tampered with is dropped, and the critic fails", async () => {
  const { out } = await savedFolders();
  const draft = saved(out, "draft");
  for (const finding of leaksIn(draft)) finding.line += 1;
  writeFiles(out, { "draft.json": draft });
  const again = await reviewJson(out, ["critic", "."]);
  expect([again.status, again.outcome, leaksIn(again)]).toEqual([1, "incomplete", []]);
  expect(again.dropped).toMatchObject([{ rule: "RPC-Put-V1-13", reason: "wrong-line" }]);
});

test("a draft of the wrong shape is unusable input", async () => {
  const { out } = await savedFolders();
  writeFiles(out, { "draft.json": { ...saved(out, "draft"), findings: "none" } });
  expect(await countersign(out, ["critic", "."])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("`findings` must be array"),
  });
});

test("what it prints can be pasted back, in a fence and with CRLF too", async () => {
  const { root, out } = await savedCommits();
  const { stdout } = await countersign(root, ["critic", out]);
  const review = reviewFromHandoff(
    saved(out, "session"),
    saved(out, "draft"),
    `\n\`\`\`\n${stdout}\`\`\``.replaceAll("\n", "\r\n"),
  );
  expect(review.findings).toEqual(saved(out, "review").findings);
});
