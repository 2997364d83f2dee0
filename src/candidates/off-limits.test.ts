import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commit, repositoryWith } from "../../test/support/files.ts";
import type { Config } from "../contract/config.ts";
import { CommitTree } from "../source/commit-tree.ts";
import { FolderTree } from "../source/folder-tree.ts";
import { Git } from "../source/git.ts";
import { offLimits } from "./off-limits.ts";

const config: Config = {
  guidelines: ["docs/rules.md"],
  tests: [
    { runner: "node", support: ["samples/**"], setup: "sh ./tools/prepare.sh" },
    { folder: "web", run: "node check.js {files}", report: "out/*.xml", files: ["web/**/*.case.js"] },
  ],
  "deep-tests": { runner: "node", files: ["ui/*.js"], categories: {} },
};

const forbidden = {
  "is a test": ["src/a.test.js", "web/b.case.js", "ui/page.js"],
  "supports the tests": [
    "samples/a.txt",
    "src/__snapshots__/a.snap",
    "tests/conftest.py",
    ".mocharc.yml",
    "web/out/r.xml",
  ],
  "configures how the tests": [
    ...["package.json", "web/Package.JSON", "vite.config.ts", "tsconfig.json", "pyproject.toml", "go.mod", "a.csproj"],
    ...[".nycrc", ".git/config", "node_modules/x/index.js", "sitecustomize.py"],
    ...["tools/prepare.sh", "web/check.js", "tools/hooks.js"],
  ],
  "belongs to the workflows": [".github/workflows/ci.yml", ".GitHub/actions/a/main.js", "tools/action.yml"],
  "Countersign's config": [".github/countersign.yml", "docs/rules.md"],
  "holds credentials": ["src/server.pem"],
  "not a plain path": [
    "../a.js",
    "/a.js",
    "src/../../a.js",
    "src//a.js",
    "C:/a.js",
    "src\\a.js",
    "a\n.js",
    "a.js.",
    "",
  ],
  "symbolic link": ["linked", "linked/a.js"],
  "differs only in case": ["SRC/a.js", "src/A.js"],
  "is a folder, or lies under a file": ["src", "src/a.js/b.js"],
};
const allowed = ["src/a.js", "src/new/latest.js", "src/config.js", "src/testimony.py", "tools/release.js", "README.md"];

test("a candidate may change product code, and nothing that decides how it is judged", () => {
  const scripts = { test: "node --import=./tools/hooks.js --test", release: "node tools/release.js" };
  const root = repositoryWith({ "src/a.js": "", "package.json": { scripts } });
  symlinkSync("src", join(root, "linked"));
  for (const tree of [new CommitTree(new Git(root), commit(root, {})), new FolderTree(root, true)]) {
    const why = offLimits(config, tree);
    for (const [reason, files] of Object.entries(forbidden))
      for (const file of files) expect(why(file), file).toEqual(expect.stringContaining(reason));
    expect(allowed.filter(why)).toEqual([]);
  }
});
