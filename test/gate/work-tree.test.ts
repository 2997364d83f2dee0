import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { InputError } from "../../src/contract/errors.ts";
import { openChange } from "../../src/gate/change.ts";
import { runTrial } from "../../src/gate/trial.ts";
import { fetchCommits } from "../../src/source/remote.ts";
import { localSession } from "../../src/stages/local.ts";
import { onBench, planTests, runTests } from "../../src/stages/test.ts";
import { commit, folderWith, git, writeFiles } from "../support/files.ts";
import { node } from "./languages.ts";
import { gateAfter, gateIn, projectIn, trueFix, verdicts } from "./project.ts";

const once = { tests: { runs: 1 } };

const contentsOf = (root: string) =>
  readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(root, path)).isFile())
    .map(
      (path) =>
        `${path} ${createHash("sha1")
          .update(readFileSync(join(root, path)))
          .digest("hex")}`,
    )
    .sort();

const checking = (checks: Record<string, string>) =>
  `import { test } from "node:test"; import assert from "node:assert"; import fs from "node:fs";\n${Object.entries(
    checks,
  )
    .map(([name, check]) => `test("${name}", () => assert.ok(${check}));`)
    .join("\n")}`;

test("uncommitted changes are tested, and the work tree, the index and .git stay as they were", async () => {
  const setup = "git config core.hooksPath hooks; git checkout -q -b other; echo built > built.txt";
  const root = projectIn(node, { ".gitignore": "ignored\n" }, { tests: { runs: 1, setup } });
  writeFiles(root, { "src/calc.js": "staged, then replaced", ignored: "mine" });
  git(root, "add", "src/calc.js");
  writeFiles(root, trueFix());
  const before = contentsOf(root);
  expect(verdicts(await gateIn(root))).toEqual({ adds: "proves-fix" });
  expect(contentsOf(root)).toEqual(before);
});

test.each(["committed", "uncommitted"])("added, deleted and renamed files of a %s fix are taken out", async (how) => {
  const moved = "a file that is long enough to be seen as renamed\n";
  const root = projectIn(node, { deleted: "x", "old name": moved, becomesFolder: "y" }, once);
  writeFiles(root, { becomesFolder: null });
  writeFiles(root, {
    added: "z",
    deleted: null,
    "old name": null,
    "new name": moved,
    "becomesFolder/file": "w",
    "test/data/fixture.json": "{}",
    "files.test.js": checking({
      added: 'fs.existsSync("added")',
      deleted: '!fs.existsSync("deleted")',
      from: '!fs.existsSync("old name")',
      to: 'fs.existsSync("new name")',
      folder: 'fs.statSync("becomesFolder").isDirectory()',
      fixture: 'fs.existsSync("test/data/fixture.json")',
    }),
  });
  const { fixture, ...rest } = verdicts(await (how === "committed" ? gateAfter(root, {}) : gateIn(root)));
  expect([fixture, Object.values(rest)]).toEqual(["passes-anyway", Array(5).fill("proves-fix")]);
});

test("what one side builds is gone before the other runs", async () => {
  const root = projectIn(
    node,
    { ".gitignore": "built\n", source: "old" },
    { tests: { runs: 1, setup: "test -e built || cp source built" } },
  );
  const gate = await gateAfter(root, {
    source: "new",
    "a.test.js": checking({ built: 'fs.readFileSync("built", "utf8") === "new"' }),
  });
  expect(verdicts(gate)).toEqual({ built: "proves-fix" });
});

test.each([
  ["a bare repository", ["--bare"]],
  ["a partial clone", ["--bare", "--filter=blob:none"]],
])("the gate works from %s", async (_, flags) => {
  const root = projectIn(node, {}, once);
  git(root, "config", "uploadpack.allowFilter", "true");
  commit(root, trueFix());
  const clone = folderWith();
  git(clone, "clone", "--quiet", ...flags, pathToFileURL(root).href, ".");
  expect((await gateIn(clone)).result).toBe("PASSED");
});

test("the gate works from a linked work tree", async () => {
  const linked = join(folderWith(), "linked");
  git(projectIn(node, {}, once), "worktree", "add", "--quiet", "--detach", linked);
  writeFiles(linked, trueFix());
  expect((await gateIn(linked)).result).toBe("PASSED");
});

test("the gate works from two commits fetched without blobs or history", async () => {
  const root = projectIn(node, {}, once);
  git(root, "config", "uploadpack.allowFilter", "true");
  git(root, "config", "uploadpack.allowAnySHA1InWant", "true");
  const [base, head] = [git(root, "rev-parse", "main"), commit(root, trueFix())];
  const { session } = await localSession({ cwd: root, base, head, options: {} });
  const change = openChange(session, fetchCommits({ url: pathToFileURL(root).href }, [base, head]));
  expect((await runTests(change, planTests(change), { fixClaimed: true })).result).toBe("PASSED");
});

test("the same tests can judge another patch of the same tree", async () => {
  const root = projectIn(node, {}, once);
  commit(root, trueFix());
  writeFiles(root, node.library({ add: "a * b" }));
  const patch = `${git(root, "diff")}\n`;
  const { session, git: repository } = await localSession({ cwd: root, base: "main", head: "HEAD", options: {} });
  const change = openChange(session, repository);
  await onBench(change, undefined, async (bench, head) => {
    const trial = (tree: string) => runTrial(bench, tree, planTests(change).gate.selections, "");
    const patched = bench.workTree.withPatch(head, patch);
    expect(await trial(patched)).toMatchObject({ result: "FAILED", tests: [{ name: "adds", status: "failed" }] });
    expect((await trial(head)).result).toBe("PASSED");
    expect(() => bench.workTree.withPatch(patched, patch)).toThrow(InputError);
  });
});
