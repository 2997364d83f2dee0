import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { bundleOptions } from "../../scripts/bundle-options.ts";
import { count } from "../../src/contract/count.ts";
import type { Review } from "../../src/contract/review.ts";
import { scratchFolder } from "../../src/source/scratch.ts";
import { projectRoot } from "../support/corpus.ts";
import { type Contender, run } from "./measure.ts";

export const cli = join(projectRoot, "dist/cli.js");

const countFindings = ({ findings }: Review) => count(findings.length, "finding");

/** The default command. An incomplete review, which may have skipped work, is refused by its exit status. */
export function countersign(cwd: string, args: readonly string[], verify = countFindings): Contender {
  const start = (...more: string[]) => run({ cwd, argv: [process.execPath, cli, ...args, ...more], statuses: [0, 1] });
  return {
    run: () => start(),
    verify() {
      const review: Review = JSON.parse(start("--format", "json").stdout);
      if (review.outcome === "not-reviewed") throw new Error("Countersign reviewed nothing.");
      return verify(review);
    },
  };
}

/** The command that starts a file of programs/, bundled as dist/ is. */
export function program(name: "lintdiff" | "job" | "plan"): string[] {
  const outdir = scratchFolder().path;
  const entryPoints = [join(import.meta.dirname, `programs/${name}.ts`)];
  buildSync({ ...bundleOptions, entryPoints, outdir, outExtension: { ".js": ".mjs" }, absWorkingDir: projectRoot });
  return [process.execPath, join(outdir, `${name}.mjs`)];
}

export function lintDiff(cwd: string, files: readonly string[]): Contender {
  const argv = [...program("lintdiff"), ...files];
  return { run: () => run({ cwd, argv }), verify: ({ stdout }) => count(JSON.parse(stdout).length, "finding") };
}

export const redoclyVersion = "2.83.0";

export function redocly(cwd: string, file: string): Contender {
  const prefix = join(projectRoot, `.tools/redocly-${redoclyVersion}`);
  const entry = join(prefix, "node_modules/.bin/redocly");
  if (!existsSync(entry)) {
    const flags = ["--prefix", prefix, "--ignore-scripts", "--no-audit", "--no-fund"];
    execFileSync("npm", ["install", ...flags, `@redocly/cli@${redoclyVersion}`], { stdio: ["ignore", 2, 2] });
  }
  const argv = [
    process.execPath,
    entry,
    "lint",
    "--extends=recommended",
    "--format=json",
    "--max-problems=100000",
    file,
  ];
  return {
    run: () => run({ cwd, argv, statuses: [0, 1] }),
    verify: ({ stdout }) => count(JSON.parse(stdout).problems.length, "finding"),
  };
}
