import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Config } from "../../src/contract/config.ts";
import { countersign, reviewJson } from "../support/cli.ts";
import { commit, type Files, git, repositoryWith, writeFiles } from "../support/files.ts";
import { modelKey, type Script } from "../support/model-server.ts";
import { proposed } from "../support/review-script.ts";
import { scriptedModels } from "../support/scripted-models.ts";
import * as slug from "../support/slug.ts";

const { attempts, contestScript, fixWith, goodFix, incompleteFix, proposing, slugFile } = slug;
const args = ["review", "--run-tests", "--model", "openai:scripted"];

async function changed(files: Files, script: Script, config: Config = {}, more: Files = {}) {
  const root = repositoryWith({ ...slug.slugProject(config), ...more });
  git(root, "switch", "--quiet", "--create", "change");
  writeFiles(root, files);
  const { server } = await scriptedModels(script);
  return { root, server, review: () => reviewJson(root, args, server.env) };
}

const apply = (cwd: string, input: string | undefined) => execFileSync("git", ["apply", "-"], { cwd, input });
const twoRounds = contestScript(slug.twoRounds);

test("an incomplete fix loses to what the second round finds, and the repository stays as it was", async () => {
  const { root, server, review } = await changed(incompleteFix, twoRounds);
  const state = () => [git(root, "for-each-ref"), git(root, "status", "--short"), git(root, "diff")];
  const before = state();
  const { status, comparison } = await review();
  expect(state()).toEqual(before);
  expect([status, comparison?.winner]).toEqual([1, "try-fix-3"]);
  expect(comparison?.standings).toMatchObject([
    { name: "try-fix-3", round: 2, passed: 3 },
    { name: "pr", passed: 2 },
    { name: "try-fix-2", round: 1, passed: 2 },
    { name: "try-fix-1", state: "rejected", reason: "It changes `src/slug.test.js`, which is a test." },
  ]);
  expect(proposing(server.requests)[1]?.material).toMatch(/attempt try-fix-2.*drops outer spaces.*-a-/s);

  apply(root, comparison?.diff);
  expect((await countersign(root, ["gate"])).status).toBe(0);
});

test.each(["text", "markdown"])("git apply accepts the diff in the %s, for files with CRLF too", async (format) => {
  for (const end of ["\n", "\r\n"]) {
    const files = { ...incompleteFix, [slugFile]: incompleteFix[slugFile].replaceAll("\n", end) };
    const edits = [{ file: slugFile, side: "head" as const, find: "return lower", replace: "return lower.trim()" }];
    const { root, server } = await changed(files, contestScript({ first: [{ idea: "Trim", edits }] }));
    const { stdout } = await countersign(root, [...args, "--format", format], server.env);
    const encoded = /^LS0t[\w+/=\n]+/m.exec(stdout)?.[0];
    apply(root, encoded ? Buffer.from(encoded, "base64").toString() : stdout);
    expect(readFileSync(join(root, slugFile), "utf8")).toBe(goodFix[slugFile].replaceAll("\n", end));
  }
});

test("a good fix wins a tie, near-copies and attempts past the cap cost no run, and one round is enough", async () => {
  const copy = fixWith("The same", "\n    .split(' ').filter(Boolean).join('-')");
  const first = [attempts.right, copy, attempts.asIncomplete, fixWith("Too many", ".trim()")];
  const { server, review } = await changed(goodFix, contestScript({ first }));
  const { status, comparison } = await review();
  expect([status, comparison?.winner, comparison?.diff]).toEqual([0, "pr", undefined]);
  expect(comparison?.standings).toMatchObject([
    { name: "pr", passed: 3 },
    { name: "try-fix-1", passed: 3 },
    { name: "try-fix-3", passed: 2, broken: 1 },
    { name: "try-fix-2", reason: "It is a near-copy of `try-fix-1`." },
  ]);
  expect(proposing(server.requests)).toHaveLength(1);
});

test("the pull request with its Blocking finding mended wins, and the finding still blocks", async () => {
  const script = contestScript({
    findings: [proposed("CODE-CORRECTNESS", slugFile, goodFix[slugFile], "replaceAll")],
    hardening: [{ file: slugFile, side: "head", find: 'replaceAll(" "', replace: "replaceAll(/\\s+/g" }],
    first: [attempts.right],
    removes: (material) => material.includes("/\\s+/g"),
  });
  const { status, findings, comparison } = await (await changed(goodFix, script)).review();
  expect([status, comparison?.winner]).toEqual([1, "pr-plus-reviewer"]);
  expect(comparison?.standings[0]?.removes).toEqual(findings.map(({ id }) => id));
});

test("a fix that breaks an earlier fix's test, or ends the run early, loses", async () => {
  const keepsEmpty = `import { test } from "node:test";\nimport { slug } from "./slug.js";\ntest("empty", () => slug(""));\n`;
  const first = [fixWith("Match", '.match(/\\S+/g).join("-")'), fixWith("Stop", " + process.exit(0)")];
  const { root, review } = await changed({}, contestScript({ first }), {}, { [slugFile]: slug.slugSource("") });
  git(root, "switch", "--quiet", "main");
  commit(root, { ...slug.slugProject(), "src/empty.test.js": keepsEmpty }, "Fix the slug of two words");
  git(root, "switch", "--quiet", "--force-create", "change");
  commit(root, incompleteFix);
  const { comparison } = await review();
  expect(comparison?.standings.slice(0, 2)).toMatchObject([
    { name: "pr", passed: 3 },
    { name: "try-fix-1", passed: 3, broken: 1 },
  ]);
});

test.each<[string, ReturnType<Script>]>([
  ["is down", { status: 503 }],
  ["answers in prose", { text: "I would trim it." }],
  ["writes the key into a fix", { json: { alternatives: [fixWith("Trim", `.trim() // ${btoa(modelKey)}`)] } }],
])("when the model %s, the rest of the review stands", async (_, reply) => {
  const script: Script = (request) => (request.wants.includes("alternatives") ? reply : twoRounds(request));
  const { status, outcome, gate, comparison, stdout } = await (await changed(goodFix, script)).review();
  expect([status, outcome, gate?.result]).toEqual([0, "clean", "PASSED"]);
  expect(comparison).toMatchObject({ winner: null, notes: [expect.stringContaining("No alternative in round 1")] });
  expect(stdout).not.toContain(btoa(modelKey));
});

test.each<[string, Files, Config]>([
  ["no test changed", { [slugFile]: goodFix[slugFile] }, {}],
  ["only data and tests changed", { "api.json": {}, [slug.slugTests]: goodFix[slug.slugTests] }, {}],
  ["the config wants none", incompleteFix, { "max-alternatives": 0 }],
])("no fix is asked for when %s", async (_, files, config) => {
  const { server, review } = await changed(files, twoRounds, config);
  expect(await review()).not.toHaveProperty("comparison");
  expect(proposing(server.requests)).toEqual([]);
});
