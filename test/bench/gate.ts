import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { commit, git } from "../support/files.ts";
import { median, run } from "./measure.ts";

// The tests are two shell builtins, so the CLI's whole time, from start to exit, is what the gate adds.
const tests = `. ./source.sh; echo "<testsuite><testcase name='a'>$outcome</testcase></testsuite>" > report.xml`;

/** The median seconds of `countersign gate` for a true fix: seven runs on three trees, each with `files` files. */
export function gateOverhead(cli: string, files: number, samples: number): number {
  const root = mkdtempSync(join(tmpdir(), "countersign-bench-"));
  try {
    git(root, "init", "--quiet", "--initial-branch=main");
    git(root, "config", "gc.auto", "0");
    const filler = Array.from({ length: files }, (_, n) => [`src/${n % 100}/${n}.txt`, `line ${n}\n`.repeat(200)]);
    commit(root, {
      ...Object.fromEntries(filler),
      ".github/countersign.yml": { tests: { run: tests, report: "report.xml" } },
      "source.sh": "outcome='<failure/>'\n",
      "a.test.sh": "# before\n",
    });
    git(root, "gc", "--quiet");
    git(root, "switch", "--quiet", "--create", "change");
    commit(root, { "source.sh": "outcome=\n", "a.test.sh": "# after\n" });
    const times = Array.from({ length: samples }, () => {
      const { stdout, seconds } = run({ cwd: root, argv: [process.execPath, cli, "gate"] });
      if (!stdout.includes("Gate PASSED")) throw new Error(`The gate did not pass: ${stdout}`);
      return seconds;
    });
    return median(times);
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
