import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { cart, overrun } from "../support/cart.ts";
import { countersign, reviewJson } from "../support/cli.ts";
import { projectRoot } from "../support/corpus.ts";
import { folderWith, repositoryWith, writeFiles } from "../support/files.ts";
import { leak } from "../support/leak.ts";
import { modelServer } from "../support/model-server.ts";
import { type Roles, reviewScript, ruling } from "../support/review-script.ts";
import { sampleWith } from "../support/rule-tester.ts";
import { filesIn } from "../support/scene.ts";

async function setUp(roles: Roles) {
  const server = await modelServer(reviewScript(roles));
  onTestFinished(server.close);
  const root = repositoryWith({ [cart.file]: cart.before });
  writeFiles(root, { [cart.file]: cart.after });
  return { server, root };
}

test("--model and --critic-model each get their own questions, and the report shows the usage", async () => {
  const { server, root } = await setUp({ findings: [overrun] });
  const run = await countersign(
    root,
    ["review", "--model", "openai:one", "--critic-model", "anthropic:two"],
    server.env,
  );
  expect([run.status, run.stderr]).toEqual([1, ""]);
  expect(run.stdout).toContain(
    "blocking[CODE-CORRECTNESS]: The loop reads one item too many. Scenario: `total([])` throws.",
  );
  expect(run.stdout).toMatch(/Model usage\n.*openai:one`: 1 request.*\n.*anthropic:two`: 1 request/);
  expect(server.requests.map(({ model, wants }) => `${model} ${wants[0]}`)).toEqual(["one findings", "two reason"]);
});

test("`critic` can have another model rule on a saved review", async () => {
  const { server, root } = await setUp({ findings: [overrun] });
  const out = join(folderWith(), "saved");
  await countersign(root, ["review", "--model", "openai:one", "--out", out], server.env);
  expect((await reviewJson(root, ["critic", out])).findings).toMatchObject([{ severity: "warning" }]);
  server.script = reviewScript({ ruling: () => ruling("refute") });
  const again = await reviewJson(root, ["critic", out, "--critic-model", "openai:two"], server.env);
  expect(again).toMatchObject({ findings: [], dropped: [{ reason: "rule-misapplied" }] });
});

test("the SDK's own variables and the config supply no key", async () => {
  const { server, root } = await setUp({});
  const env = { COUNTERSIGN_MODEL_URL: server.url, OPENAI_API_KEY: server.env.COUNTERSIGN_MODEL_KEY };
  const run = await countersign(root, ["review", "--model", "openai:one"], env);
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("COUNTERSIGN_MODEL_KEY") });
  const config = join(folderWith({ "c.yml": `model-url: ${server.url}` }), "c.yml");
  expect((await countersign(root, ["review", "--config", config], server.env)).stderr).toContain("unknown key");
  expect(server.requests).toEqual([]);
});

test("without a model, source code is not reviewed, and the report says what was not judged", async () => {
  const { server, root } = await setUp({});
  expect(await reviewJson(root, ["review"], server.env)).toMatchObject({ status: 0, outcome: "not-reviewed" });
  writeFiles(root, sampleWith());
  const config = join(folderWith({ "c.yml": "guidelines: [docs/api.md]" }), "c.yml");
  for (const format of ["text", "markdown"]) {
    const { stdout } = await countersign(root, ["review", "--config", config, "--format", format], server.env);
    expect(stdout).toMatch(/Not judged.*\d+ rules that only a model.*guidelines in `docs\/api.md`.*`src\/cart.js`/s);
  }
  expect(server.requests).toEqual([]);
});

test("without a model, a review loads nothing of the SDK", async () => {
  const { server, root } = await setUp({});
  const dist = folderWith();
  cpSync(join(projectRoot, "dist"), dist, { recursive: true });
  for (const [file, code] of Object.entries(filesIn(dist))) {
    if (code.includes("vercel.ai.")) writeFiles(dist, { [file]: `throw new Error("SDK loaded");${code}` });
  }
  writeFiles(root, sampleWith(leak()));
  const env = { PATH: process.env.PATH, ...server.env };
  const run = (...args: string[]) =>
    spawnSync(process.execPath, [join(dist, "cli.js"), "review", ...args], {
      cwd: root,
      env,
      encoding: "utf8",
      timeout: 60_000,
    });
  expect(run()).toMatchObject({ stdout: expect.stringContaining("RPC-Put-V1-13"), stderr: "" });
  expect(run("--model", "openai-compatible:one").stderr).toContain("SDK loaded");
});
