import { expect, test } from "vitest";
import { isRunning } from "../../test/gate/processes.ts";
import { folderWith } from "../../test/support/files.ts";
import { runCommand } from "./command.ts";

const run = (script: string, timeoutMs = 60_000, args: string[] = []) =>
  runCommand({ script, args, cwd: folderWith(), env: { PATH: process.env.PATH ?? "" }, timeoutMs });

const daemon = `node -e 'const c = require("child_process").spawn("sleep", ["600"], { detached: true, stdio: "inherit" }); console.log(String(c.pid)); c.unref()'`;

test("arguments arrive whole", async () => {
  const args = ["a b", "$(exit 1)", "'\"", "*", "-n"];
  expect((await run('printf "%s\\n" "$@"', undefined, args)).output).toBe(`${args.join("\n")}\n`);
});

test("a time-out ends children that ignore SIGTERM", async () => {
  const { timedOut, output } = await run("trap '' TERM; sleep 600 & echo $!; wait", 1000);
  expect([timedOut, Number(output) > 0]).toEqual([true, true]);
  await expect.poll(() => isRunning(Number(output)), { timeout: 10_000 }).toBe(false);
});

test.runIf(process.platform === "linux")("a daemon ends with the command that started it", async () => {
  const { status, output } = await run(daemon);
  expect([status, Number(output) > 0]).toEqual([0, true]);
  await expect.poll(() => isRunning(Number(output)), { timeout: 10_000 }).toBe(false);
});

test("only the end of a long output is kept", async () => {
  const { output } = await run("head -c 5000000 /dev/zero; echo end");
  expect([output.length, output.slice(-4)]).toEqual([16_384, "end\n"]);
});
