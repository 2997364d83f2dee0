import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readNodeEvents } from "../reports/node-events.ts";
import { absolutePaths, fileFinder, type Runner, scriptTests } from "./runner.ts";

// `node --test` takes its arguments for globs from Node 21 on, and its JUnit report names no files. `run` has neither fault.
const driver = `
import { appendFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { run } from "node:test";
const [report, ...paths] = process.argv.slice(2);
writeFileSync(report, "");
process.setMaxListeners(0);
async function work() {
  for (let path; (path = paths.shift()); ) {
    let room = 16384;
    for await (const { type, data } of run({ files: [path] })) {
      if (!/^test:(start|pass|fail|stderr)$/.test(type)) continue;
      if (type === "test:stderr" && (room -= data.message.length) < 0) continue;
      const { error, type: kind } = data.details ?? {};
      const message = String(data.message ?? error?.cause?.message ?? error?.message ?? "").slice(0, 4096);
      const { name, nesting, skip, todo } = data;
      const event = { path, type, name, nesting, kind, skipped: Boolean(skip || todo), failureType: error?.failureType, message };
      appendFileSync(report, JSON.stringify(event) + "\\n");
      if (type !== "test:fail" || event.skipped) continue;
      process.exitCode = 1;
      console.error(name + ": " + (message || error?.failureType));
    }
  }
}
await Promise.all(Array.from({ length: Math.max(1, availableParallelism() - 1) }, work));
`;

export const node: Runner = {
  command: "node",
  files: [...scriptTests, "**/{test-*,*-test,*_test,test}.{js,cjs,mjs}", "test/*.{js,cjs,mjs}"],
  plan(command, context) {
    const program = join(context.out, "driver.mjs");
    const report = join(context.out, "events.jsonl");
    writeFileSync(program, driver);
    return [
      {
        script: `${command} "$@"`,
        args: [program, report, ...absolutePaths(context)],
        reports: () => [report],
        read: (text) => readNodeEvents(text, fileFinder(context)),
      },
    ];
  },
};
