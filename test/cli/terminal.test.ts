import { spawn, spawnSync } from "node:child_process";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { node } from "../gate/languages.ts";
import { projectIn, trueFix } from "../gate/project.ts";
import { countersign } from "../support/cli.ts";
import { projectRoot } from "../support/corpus.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { leak } from "../support/leak.ts";
import { modelServer } from "../support/model-server.ts";
import { reviewScript } from "../support/review-script.ts";
import { sampleWith } from "../support/rule-tester.ts";

// Other systems' `script` takes other arguments.
const onTerminal = test.skipIf(!spawnSync("script", ["--version"]).stdout?.includes("util-linux"));

/** What a terminal shows of `countersign ARGS`. */
function shown(cwd: string, args: string, env: Record<string, string> = {}): Promise<string> {
  const program = { PATH: process.env.PATH, TERM: "xterm-256color", CLI: join(projectRoot, "dist/cli.js") };
  const { stdout } = spawn("script", ["--quiet", "--command", `node "$CLI" ${args}`, "/dev/null"], {
    cwd,
    env: { ...program, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  return text(stdout);
}

onTerminal("a terminal gets colour and a model's progress; a pipe gets neither", async () => {
  const server = await modelServer(reviewScript({}));
  onTestFinished(server.close);
  const root = folderWith(sampleWith(leak()));
  const terminal = await shown(root, "check . --model openai:one", server.env);
  expect(terminal).toContain("Asking openai:one, question 1: findings…");
  expect(terminal).toContain("\u001b[31m");
  const piped = await countersign(root, ["check", ".", "--model", "openai:one"], server.env);
  expect([piped.stderr, piped.stdout.includes("\u001b")]).toEqual(["", false]);
  expect(await shown(root, "check .", { NO_COLOR: "1" })).toMatch(/^blocking\[RPC-Put-V1-13\]: /);
});

onTerminal("the tests' progress stays on the terminal when the result goes to a file", async () => {
  const root = projectIn(node, {}, { tests: { runs: 1 } });
  writeFiles(root, trueFix());
  const terminal = await shown(root, "review --run-tests > /dev/null");
  expect(terminal).toMatch(/^Reviewing….*without the fix.*with the fix/s);
  expect(terminal).not.toContain("PASSED");
});
