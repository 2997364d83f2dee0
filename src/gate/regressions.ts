import type { Config } from "../contract/config.ts";
import type { RegressionMatch, Regressions } from "../contract/gate.ts";
import { matcher } from "../source/globs.ts";
import { claimsFix, type Described } from "./fix-claim.ts";
import type { LineChanges } from "./line-changes.ts";
import { roleOf } from "./roles.ts";
import { suitesOf } from "./suites.ts";

/** A merged pull request, or a commit. */
export interface PastChange extends Described {
  /** How people name it, such as `#12`. */
  id: string;
  url?: string | undefined;
  /** The name that the file had then. */
  path: string;
}

/** Two questions, so that a host's API can answer with one query and one more request for each bug fix. */
export interface History<Change extends PastChange = PastChange> {
  /** For each file, what changed it on the base in the `months` before the base's own date, newest first. */
  changesTo(files: readonly string[], months: number): Promise<ReadonlyMap<string, readonly Change[]>>;
  /** The files that it left in place. `added` is undefined where the diff cannot be had. */
  filesOf(change: Change): Promise<readonly { file: string; added: readonly string[] | undefined }[]>;
}

const isGenerated = matcher([
  "**/{dist,vendor,node_modules,generated}/**",
  "**/*{.lock,-lock.json,-lock.yaml,.min.js,.pb.go,.g.cs,.Designer.cs,.generated.*}",
  "**/go.sum",
]);

/** Only these can take back a fix, so only their diffs need reading. */
export function mayRegress(config: Config): (file: string) => boolean {
  const suites = suitesOf(config);
  return (file) => config.regressions?.months !== 0 && roleOf(file, suites) === "fix" && !isGenerated(file);
}

/** `changes` are those that `mayRegress`. */
export async function findRegressions<Change extends PastChange>(
  changes: readonly LineChanges[],
  history: History<Change>,
  config: Config,
): Promise<Regressions> {
  const { months = 6, "max-fixes": maxFixes = 20 } = config.regressions ?? {};
  const suites = suitesOf(config);
  const losses = changes
    .map(({ file, from = file, removed, added }) => {
      const kept = new Set(added.map(unspaced));
      const gone = removed.map(normalise).filter(matters).map(unspaced);
      return { file, from, lost: new Set(gone.filter((line) => !kept.has(line))) };
    })
    .filter(({ lost }) => lost.size > 0);
  const past =
    losses.length > 0
      ? await history.changesTo(
          losses.map(({ from }) => from),
          months,
        )
      : undefined;

  const fetched = new Map<string, Awaited<ReturnType<History["filesOf"]>>>();
  const matches: RegressionMatch[] = [];
  for (const { file, from, lost } of losses) {
    const fixes = new Map(past?.get(from)?.flatMap((it) => (claimsFix(it, config) ? [[it.id, it] as const] : [])));
    for (const fix of [...fixes.values()].slice(0, maxFixes)) {
      const files = fetched.get(fix.id) ?? (await history.filesOf(fix));
      fetched.set(fix.id, files);
      const added = files.find((it) => it.file === fix.path)?.added ?? [];
      const lines = [...new Set(added.map(normalise))].filter((line) => lost.has(unspaced(line)));
      matches.push({
        result: lines.length > 0 ? "REVERT" : "OVERLAP",
        file,
        fix: { id: fix.id, title: fix.title, ...(fix.url && { url: fix.url }) },
        lines,
        tests: files.map((it) => it.file).filter((it) => roleOf(it, suites) === "test"),
      });
    }
  }
  matches.sort((a, b) => Number(b.result === "REVERT") - Number(a.result === "REVERT"));
  return { schemaVersion: 1, result: matches[0]?.result ?? "CLEAN", matches };
}

const normalise = (line: string) => line.replace(/\s+/g, " ").trim();
const unspaced = (line: string) => line.replace(/\s/g, "");

const comment = /^(\/\/|\/\*|\*( |\/|$)|#( |$)|-- |<!--)/;
const importLine = /^(import |from \S+ import |using [\w. =]+;|namespace |package |#include\b)/;
const loneKeyword = /^\W*(return|break|continue|else|try|finally|default|pass|end|do|get|set)\W*$/;

/** Lines that any code has prove nothing about where they came from. */
const matters = (line: string) =>
  line.length > 4 && /[\p{L}\p{N}]/u.test(line) && ![comment, importLine, loneKeyword].some((it) => it.test(line));
