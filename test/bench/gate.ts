import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { commit, git } from "../support/files.ts";

// The tests are two shell builtins, so the CLI's whole time, from start to exit, is what the gate adds.
const run = `. ./source.sh; echo "<testsuite><testcase name='a'>$outcome</testcase></testsuite>" > report.xml`;

/** The median seconds of `countersign gate` for a true fix: seven runs on three trees, each with `files` files. */
export function gateOverhead(cli: string, files: number, samples = 5): number {
  const root = mkdtempSync(join(tmpdir(), "countersign-bench-"));
  try {
    git(root, "init", "--quiet", "--initial-branch=main");
    git(root, "config", "gc.auto", "0");
    const filler = Array.from({ length: files }, (_, n) => [`src/${n % 100}/${n}.txt`, `line ${n}\n`.repeat(200)]);
    commit(root, {
      ...Object.fromEntries(filler),
      ".github/countersign.yml": { tests: { run, report: "report.xml" } },
      "source.sh": "outcome='<failure/>'\n",
      "a.test.sh": "# before\n",
    });
    git(root, "gc", "--quiet");
    git(root, "switch", "--quiet", "--create", "change");
    commit(root, { "source.sh": "outcome=\n", "a.test.sh": "# after\n" });
    const times = Array.from({ length: samples }, () => {
      const start = performance.now();
      const { stdout, stderr } = spawnSync(process.execPath, [cli, "gate"], { cwd: root, encoding: "utf8" });
      if (!stdout.includes("Gate PASSED")) throw new Error(`The gate did not pass: ${stdout}${stderr}`);
      return (performance.now() - start) / 1000;
    });
    return times.sort((a, b) => a - b)[Math.floor(samples / 2)] ?? Number.NaN;
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

if (process.argv[1] === import.meta.filename) {
  const cli = resolve(process.argv[2] ?? "dist/cli.js");
  for (const files of [100, 2000, 10_000]) console.log(`${files} files: ${gateOverhead(cli, files).toFixed(2)} s`);
}
