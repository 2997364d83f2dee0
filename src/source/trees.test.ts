import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { commit, folderWith, git, repositoryWith, writeFiles } from "../../test/support/files.ts";
import { changesBetween } from "./commit-changes.ts";
import { CommitTree } from "./commit-tree.ts";
import { changesBetweenFolders } from "./folder-changes.ts";
import { FolderTree } from "./folder-tree.ts";
import { Git } from "./git.ts";
import { fetchCommits } from "./remote.ts";
import { filesUnder, type Tree } from "./tree.ts";

const odd = "dé jà/-a [1]*.json";

function linkedRepository() {
  const outside = folderWith({ "secret.json": "{}" });
  const root = repositoryWith({ [odd]: "\uFEFFé", "real/a.json": "1" });
  symlinkSync("real", join(root, "alias"));
  symlinkSync("../real/a.json", join(root, "real/b.json"));
  symlinkSync(outside, join(root, "absolute"));
  symlinkSync(`../${outside.split("/").at(-1)}/secret.json`, join(root, "up.json"));
  symlinkSync("loop", join(root, "loop"));
  return { root, sha: commit(root, {}) };
}

describe.each<[string, (root: string, sha: string) => Tree]>([
  ["a commit", (root, sha) => new CommitTree(new Git(root), sha)],
  ["a folder", (root) => new FolderTree(root, true)],
])("%s", (_, open) => {
  test("reads odd names, drops a byte order mark and follows links that stay inside", () => {
    const { root, sha } = linkedRepository();
    const tree = open(root, sha);
    expect([odd, "alias/a.json", "alias/b.json"].map((file) => tree.read(file))).toEqual(["é", "1", "1"]);
    expect(filesUnder(tree, "").sort()).toEqual([
      "absolute",
      "alias",
      odd,
      "loop",
      "real/a.json",
      "real/b.json",
      "up.json",
    ]);
  });

  test("reads nothing outside, by a path or by a link", () => {
    const { root, sha } = linkedRepository();
    const tree = open(root, sha);
    for (const file of ["../secret.json", "/secret.json", "absolute/secret.json", "up.json"])
      expect(tree.read(file)).toEqual({ problem: "outside" });
    for (const file of ["loop", "real", "gone/a.json", "real/a.json/x", "a\0b/c"])
      expect(tree.read(file)).toEqual({ problem: "missing" });
  });
});

test("commits and folders agree on what was added, changed, deleted and renamed", () => {
  const long = Array.from({ length: 30 }, (_, line) => `line ${line}\n`).join("");
  const before = { "same.txt": "same", "edited.txt": "a", "gone.txt": "gone", "old/name.txt": long };
  const change = {
    "edited.txt": "b",
    "gone.txt": null,
    "old/name.txt": null,
    "new/name.txt": `${long}more\n`,
    "fresh.txt": "fresh",
  };
  const root = repositoryWith(before);
  const [base, head] = [git(root, "rev-parse", "HEAD"), commit(root, change)];
  const after = folderWith(before);
  writeFiles(after, change);
  const expected = new Set([
    { status: "modified", file: "edited.txt" },
    { status: "added", file: "fresh.txt" },
    { status: "deleted", file: "gone.txt" },
    { status: "renamed", file: "new/name.txt", from: "old/name.txt" },
  ]);
  expect(new Set(changesBetween(new Git(root), base, head))).toEqual(expected);
  expect(new Set(changesBetweenFolders(new FolderTree(folderWith(before), true), new FolderTree(after, true)))).toEqual(
    expected,
  );
});

test("a fetched commit downloads only the files that are read", () => {
  const root = repositoryWith({ "a/wanted.json": "1", "b/unwanted.json": "2" });
  git(root, "config", "uploadpack.allowFilter", "true");
  const sha = git(root, "rev-parse", "HEAD");
  const fetched = fetchCommits({ url: `file://${root}` }, [sha]);
  expect(new CommitTree(fetched, sha).read("a/wanted.json")).toBe("1");
  const types = fetched.text(["cat-file", "--batch-all-objects", "--batch-check=%(objecttype)"]);
  expect(types.match(/blob/g)).toHaveLength(1);
});

test("the files that both sides announce come in one download, and the folders above them in one listing", () => {
  const root = repositoryWith({ "a/b/c.json": "1" });
  const shas = [git(root, "rev-parse", "HEAD"), commit(root, { "a/b/c.json": "2" })];
  const downloads: number[] = [];
  const repository = new Git(root, (ids) => ids.length > 0 && downloads.push(ids.length));
  const listings = vi.spyOn(repository, "text");
  const sides = shas.map((sha) => new CommitTree(repository, sha));
  for (const side of sides) side.prefetch(["a/b/c.json"]);
  expect(sides.map((side) => [side.read("a/b/c.json"), side.list("a").length, side.list("").length])).toEqual([
    ["1", 1, 1],
    ["2", 1, 1],
  ]);
  expect([downloads, listings.mock.calls.length]).toEqual([[2], sides.length]);
});
