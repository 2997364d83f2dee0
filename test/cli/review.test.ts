import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Draft } from "../../src/contract/draft.ts";
import { Review } from "../../src/contract/review.ts";
import { Session } from "../../src/contract/session.ts";
import { parseValid } from "../../src/contract/validate.ts";
import { property, sampleSpec } from "../../src/rules/sample.ts";
import { countersign, reviewJson } from "../support/cli.ts";
import { projectRoot } from "../support/corpus.ts";
import { commit, folderWith, git, repositoryWith, writeFiles } from "../support/files.ts";
import { leak, leakLines, leaksIn } from "../support/leak.ts";
import { sampleWith } from "../support/rule-tester.ts";

const example = ["review", "--before", "examples/widgets/before", "--after", "examples/widgets/after"];

function branchWithLeak(): string {
  const root = repositoryWith(sampleWith());
  git(root, "switch", "--quiet", "--create", "topic");
  commit(root, sampleWith(leak()));
  return root;
}

test("the README's example shows the code, the rule and the fix, and exits with 1", async () => {
  const { status, stdout, stderr } = await countersign(projectRoot, example);
  expect([status, stderr]).toEqual([1, ""]);
  expect(stdout).toMatch(
    /blocking\[RPC-Put-V1-13\].*\n.*widgets\.json:\d+:9\n\d+ \| "adminPassword": \{\n.*\^+\n.*= rule: .*\n.*= fix: .*\n.*= edit: replace line \d+ with\n/,
  );
  expect((await countersign(projectRoot, [...example, "--format", "markdown"])).stdout).toContain("`adminPassword`");
});

test("commits, the work tree, a bare repository and folders give the same findings", async () => {
  const root = branchWithLeak();
  git(root, "switch", "--quiet", "main");
  commit(root, sampleWith(leak("clientSecret")), "Later on main");
  git(root, "switch", "--quiet", "topic");
  const bare = folderWith();
  git(bare, "clone", "--quiet", "--bare", root, ".");
  const runs = await Promise.all([
    reviewJson(root, ["review", "--base", "main", "--head", "topic"]),
    reviewJson(join(root, "widgets"), ["review"]),
    reviewJson(bare, ["review", "--head", "topic"]),
    reviewJson(root, ["review", "--before", folderWith(sampleWith()), "--after", folderWith(sampleWith(leak()))]),
  ]);
  expect(leakLines(runs[0])).toEqual(['new "password": {']);
  for (const run of runs) expect([run.status, run.findings]).toEqual([1, runs[0].findings]);
});

test("the work tree counts uncommitted edits, and a file moved but not yet added is not new", async () => {
  const root = repositoryWith(sampleWith(leak()));
  writeFiles(root, sampleWith(leak(), leak("clientSecret")));
  renameSync(join(root, sampleSpec), join(root, sampleSpec.replace("widgets.json", "moved.json")));
  expect(leakLines(await reviewJson(root, ["review"]))).toEqual(['new "clientSecret": {', 'existing "password": {']);
});

test("config comes from the base, never from the change", async () => {
  const root = branchWithLeak();
  const [{ id } = { id: "" }] = leaksIn(await reviewJson(root, ["review"]));
  const config = { ".github/countersign.yml": `accept: [{ id: ${id}, reason: Rotated hourly }]` };
  commit(root, config);
  expect(leaksIn(await reviewJson(root, ["review"]))[0]?.waived).toBeUndefined();
  git(root, "switch", "--quiet", "main");
  commit(root, config);
  const waived = await reviewJson(root, ["review", "--head", "topic"]);
  expect([waived.status, leaksIn(waived)[0]?.waived?.reason]).toEqual([0, "Rotated hourly"]);
});

test("review follows no reference out of its folder, by a link either; check does", async () => {
  const outside = folderWith({ "login.json": { type: "object", properties: { password: { type: "string" } } } });
  const after = folderWith(
    sampleWith({ at: property("WidgetProperties", "login"), value: { $ref: "../../../../../link/login.json" } }),
  );
  symlinkSync(outside, join(after, "link"));
  const review = await reviewJson(after, ["review", "--before", folderWith(sampleWith()), "--after", "."]);
  expect(leaksIn(review)).toEqual([]);
  expect(review.findings.find(({ rule }) => rule === "REF-UNRESOLVED")?.message).toContain("outside");
  expect(leaksIn(await reviewJson(after, ["check", sampleSpec]))).toMatchObject([{ file: "link/login.json" }]);
});

test("--out saves three files that fit their schemas", async () => {
  const out = folderWith();
  await countersign(projectRoot, [...example, "--out", out]);
  const read = (name: string) => readFileSync(join(out, name), "utf8");
  expect(Object.keys(parseValid(Session, read("session.json"), "session").head)).toContain("files");
  expect(leaksIn(parseValid(Draft, read("draft.json"), "draft"))).toHaveLength(1);
  expect(parseValid(Review, read("review.json"), "review").outcome).toBe("changes-requested");
});

test.each([
  [["review", "--before", "."], "go together"],
  [["review", "--base", "nowhere"], "`nowhere` is not a commit"],
  [["review", "--base=--output=x"], "is not a commit"],
  [["review", "spec.json"], "use `countersign check`"],
  [["review", "--format", "xml"], "text, json"],
  [["check", "gone.json"], "gone.json does not exist"],
  [["check", "package.json"], "no API spec"],
  [["review", "--config", "typo.yml"], "unknown key `rule`; the nearest known key is `rules`"],
  [["review", "--config", "rule.yml"], "the nearest known rule is `REF-REMOTE`"],
  [["review", "--config", "broken.yml"], "broken.yml:2:"],
  [["reveiw"], "Did you mean review?"],
])("%j exits with 2 and says why", async (args, message) => {
  const root = repositoryWith({
    "package.json": {},
    "typo.yml": "rule: {}",
    "rule.yml": "rules: { REF-REMOT: off }",
    "broken.yml": "a: 1\n\tb: 2",
  });
  const { status, stdout, stderr } = await countersign(root, args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
});

test("a spec's text cannot drive the terminal or command a runner", async () => {
  const root = folderWith(sampleWith(leak("\u001b[2J\n::error::x ##[error] password")));
  const { stdout } = await countersign(root, ["check", sampleSpec]);
  expect(stdout).toContain("RPC-Put-V1-13");
  expect([stdout.includes("\u001b"), /^\s*::|##\[/m.test(stdout)]).toEqual([false, false]);
});

test("the bundle runs alone, and nothing that the CLI can load holds the Actions toolkit", async () => {
  const root = folderWith(sampleWith(leak()));
  cpSync(join(projectRoot, "dist"), join(root, "dist"), { recursive: true });
  expect(spawnSync(process.execPath, ["dist/cli.js", "check", sampleSpec], { cwd: root }).stdout.toString()).toContain(
    "RPC-Put-V1-13",
  );

  const reachable = new Set([join(root, "dist/cli.js")]);
  for (const file of reachable) {
    const code = readFileSync(file, "utf8");
    expect(code.includes("Unable to find environment variable for file command"), file).toBe(false);
    for (const [, path = ""] of code.matchAll(/(?:from|import\(?)"(\.\/[\w/.-]+\.js)"/g))
      reachable.add(join(file, "..", path));
  }
  expect(reachable.size).toBeGreaterThan(5);
});
