import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { commit, folderWith, git, repositoryWith } from "../../test/support/files.ts";
import { Git } from "../source/git.ts";
import { WorkTree } from "./work-tree.ts";

const shell = (cwd: string, script: string, ...args: string[]) =>
  execFileSync("sh", ["-ec", script, "sh", ...args], { cwd, encoding: "latin1" });
const stateOf = (root: string) =>
  shell(root, "find . ../tmp -path ./.git -prune -o -printf '%p %M\\n' | sort; cat kept/* other/* fix");

function checkedOut() {
  const source = repositoryWith({ "kept/a": "one\n", "kept/é ü": "two\n", "other/a": "six\n", fix: "old" });
  shell(source, `echo ten > "$(printf 'kept/latin\\351')"`);
  const base = git(source, "rev-parse", "HEAD");
  shell(source, "mkdir submodule; git update-index --add --cacheinfo 160000,$1,submodule", base);
  const head = commit(source, { fix: "new\n" });
  const tree = new WorkTree(new Git(source), head);
  onTestFinished(tree.remove);
  tree.checkOut(head);
  return { tree, head, base };
}

test.each([
  ["rewrites files to the same size", 'for file in kept/*; do echo new > "$file"; done'],
  ["rewrites a file and sets its time back", "cp -p kept/a time; echo new > kept/a; touch -r time kept/a"],
  ["changes a mode", "chmod +x kept/a"],
  ["locks a folder", "mkdir kept/new; touch kept/new/a; chmod 500 kept/new kept"],
  [
    "leaves a pipe, a broken link and a name that is not UTF-8",
    "mkfifo kept/pipe; ln -s none link; touch $(printf '\\351')",
  ],
  ["makes a repository of a folder", "git init --quiet kept"],
  ["fills a submodule", "touch submodule/built"],
  ["tells git to convert a file", "echo '* text eol=crlf' > .gitattributes; touch fix"],
  ["leaves a cache in its temporary folder", "touch ../tmp/cache"],
  ["deletes the whole tree", 'rm -r "$PWD"'],
  ["deletes a folder", "rm -r kept"],
  ["swaps two folders", "mv kept swap; mv other kept; mv swap other"],
  ["turns a file into a folder", "rm kept/a; mkdir kept/a; echo new > kept/a/b"],
  ["turns a folder into a file", "rm -r kept; echo new > kept"],
  ["links a folder to one outside", 'rm -r kept; echo out > "$1/a"; ln -s "$1" kept'],
])("the next checkout undoes a test that at once %s", (_, script) => {
  const { tree, head } = checkedOut();
  const outside = folderWith({ a: "out\n" });
  const fresh = stateOf(tree.root);
  for (const _round of [1, 2]) {
    shell(tree.root, script, outside);
    tree.checkOut(head);
    expect(stateOf(tree.root)).toBe(fresh);
  }
  expect(readFileSync(join(outside, "a"), "utf8")).toBe("out\n");
});

test("a checkout leaves alone a file that neither the trees nor the tests changed", async () => {
  const { tree, head, base } = checkedOut();
  const writtenAt = () => statSync(join(tree.root, "kept/a")).ctimeMs;
  // A file written in the same tick of the clock as the index is written again, so let one checkout outlast that.
  await expect
    .poll(() => {
      const before = writtenAt();
      for (const next of [base, head]) tree.checkOut(next);
      return writtenAt() - before;
    })
    .toBe(0);
});
