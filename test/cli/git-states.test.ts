import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Review } from "../../src/contract/review.ts";
import { property, sampleSpec } from "../../src/rules/sample.ts";
import { countersign, reviewJson } from "../support/cli.ts";
import { commit, type Files, folderWith, git, repositoryWith, writeFiles } from "../support/files.ts";
import { leak, leakLines } from "../support/leak.ts";
import { sampleWith } from "../support/rule-tester.ts";

const judged = ({ outcome, findings, reviewed, unreviewed, dropped }: Review) =>
  ({ outcome, findings, reviewed, unreviewed, dropped }) as const;

function branchWith(files: Files, start: Files = sampleWith()): string {
  const root = repositoryWith(start);
  git(root, "switch", "--quiet", "--create", "topic");
  commit(root, files);
  return root;
}

function cloneOf(source: string, ...flags: string[]): string {
  const root = folderWith();
  git(root, "clone", "--quiet", ...flags, `file://${source}`, ".");
  return root;
}

const login = (file: string) => ({
  at: property("WidgetProperties", "login"),
  value: { $ref: `../../../../../${file}` },
});
const loginModel = { type: "object", properties: { clientSecret: { type: "string" } } };

test.each<[string, (root: string) => Record<string, string> | string]>([
  ["the GIT_DIR of a hook", (root) => ({ GIT_DIR: join(root, ".git"), GIT_INDEX_FILE: ".git/index" })],
  ["a GIT_DIR that was relative to the root", () => ({ GIT_DIR: ".git" })],
  ["a relative GIT_DIR and GIT_WORK_TREE", () => ({ GIT_DIR: "../.git", GIT_WORK_TREE: ".." })],
  ["a sparse checkout", (root) => git(root, "sparse-checkout", "set", "widgets")],
  ["a sparse checkout without the spec", (root) => git(root, "sparse-checkout", "set", "widgets/other")],
  ["a spec that is no longer in the index", (root) => git(root, "rm", "--quiet", "--cached", sampleSpec)],
  ["a repository inside it", (root) => git(root, "clone", "--quiet", ".", "nested")],
  [
    "settings that change what git prints",
    (root) => {
      const settings = ["diff.noprefix=true", "diff.external=false", "color.ui=always", "diff.relative=true"];
      return settings.map((setting) => git(root, "config", ...setting.split("="))).join();
    },
  ],
])("from a subfolder, a work tree with %s is judged as its commit is", async (_, arrange) => {
  const root = branchWith({ ...sampleWith(leak()), "widgets/-ré [1].txt": "" });
  const committed = await reviewJson(root, ["review", "--head", "HEAD"]);
  expect(leakLines(committed)).toEqual(['new "password": {']);
  const env = arrange(root);
  const review = await reviewJson(join(root, "widgets"), ["review"], typeof env === "string" ? {} : env);
  expect(judged(review)).toEqual(judged(committed));
});

test("a saved review of a sparse checkout still stands", async () => {
  const [root, out] = [branchWith(sampleWith(leak())), folderWith()];
  git(root, "sparse-checkout", "set", "widgets");
  await countersign(root, ["review", "--out", out]);
  expect((await reviewJson(root, ["critic", out])).outcome).toBe("changes-requested");
});

test("an ignored file is neither reviewed nor a reference's target, since no commit will have it", async () => {
  const user = { swagger: "2.0", info: {}, paths: {}, definitions: { A: { $ref: "../shared.json" } } };
  const root = branchWith({
    ...sampleWith(login("build/login.json")),
    ".gitignore": "build/\n",
    "shared.json": loginModel,
    "build/login.json": loginModel,
    "build/user.json": user,
  });
  const review = await reviewJson(root, ["review"]);
  expect(review.reviewed.map(({ file }) => file)).toEqual([sampleSpec]);
  expect(review.findings.find(({ rule }) => rule === "REF-UNRESOLVED")?.message).toContain("ignored by git");
});

test("a reference into a submodule is not followed, and is no fault, checked out or not", async () => {
  const root = branchWith(sampleWith(leak(), login("link/login.json")));
  git(
    root,
    "-c",
    "protocol.file.allow=always",
    "submodule",
    "add",
    repositoryWith({ "login.json": loginModel }),
    "sub",
  );
  symlinkSync("sub", join(root, "link"));
  commit(root, {});
  const committed = await reviewJson(root, ["review", "--head", "HEAD"]);
  expect(leakLines(committed)).toEqual(['new "password": {']);
  expect(committed.findings.map(({ rule }) => rule)).not.toContain("REF-UNRESOLVED");
  expect(judged(await reviewJson(root, ["review"]))).toEqual(judged(committed));
  git(root, "submodule", "deinit", "--force", "sub");
  expect(judged(await reviewJson(root, ["review"]))).toEqual(judged(committed));
});

test("during a merge, what comes from the base is not new, and a conflict is a finding on its line", async () => {
  const root = branchWith({ "notes.txt": "Ours" });
  git(root, "switch", "--quiet", "main");
  commit(root, sampleWith(leak()));
  git(root, "switch", "--quiet", "topic");
  git(root, "merge", "--no-commit", "main");
  expect((await reviewJson(root, ["review"])).outcome).toBe("not-reviewed");

  const text = readFileSync(join(root, sampleSpec), "utf8");
  writeFiles(root, { [sampleSpec]: text.replace("\n", "\n<<<<<<< HEAD\n=======\n>>>>>>> main\n") });
  const { findings } = await reviewJson(root, ["review"]);
  expect(findings).toMatchObject([{ line: 2, message: expect.stringContaining("conflict markers") }]);
});

test("the default branch of a remote that is not called origin is found", async () => {
  const source = branchWith(sampleWith(leak()));
  git(source, "switch", "--quiet", "main");
  const root = cloneOf(source, "--origin=upstream", "--branch=topic");
  expect(leakLines(await reviewJson(root, ["review"]))).toEqual(['new "password": {']);
});

test("a missing commit is explained", async () => {
  const [source, empty] = [branchWith({}, { "a.txt": "" }), folderWith()];
  git(empty, "init", "--quiet");
  const cases: [string, string[], string][] = [
    [empty, [], "no commit yet"],
    [cloneOf(source, "--depth=1"), ["--base", "main"], "This clone is shallow"],
    [cloneOf(source), ["--base", "main"], "Did you mean `origin/main`?"],
    [source, ["--base", "main..topic"], "Give a range as --base and --head"],
    [folderWith(), [], "is not in a git repository"],
    [folderWith({ ".git": "gitdir: /moved/away" }), [], "/moved/away"],
  ];
  for (const [root, flags, message] of cases) {
    const run = await countersign(root, ["review", ...flags]);
    expect(run).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  }
});
