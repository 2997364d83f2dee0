import { FILE_HEADERS_ONLY, formatPatch, parsePatch, structuredPatch } from "diff";
import type { Comparison } from "../contract/candidates.ts";
import type { Site } from "../contract/finding.ts";
import type { Review } from "../contract/review.ts";
import { Rejection, type Rewrite } from "./edits.ts";

/** A summary comment must hold it, and perhaps a copy in base64, beside the rest of the review. */
const maxBytes = 12_000;

/** A unified diff that `git apply` accepts. It names no mode, so each file keeps its own. */
export function diffOf(rewrites: readonly Rewrite[]): string {
  const tooLarge = () => new Rejection(`Its diff is larger than ${maxBytes / 1000} kB.`);
  const diff = rewrites
    .map(({ file, before, after }) => {
      const [from, to] = [
        before === undefined ? "/dev/null" : `a/${file}`,
        after === undefined ? "/dev/null" : `b/${file}`,
      ];
      const options = { context: 3, maxEditLength: maxBytes / 6 };
      const patch = structuredPatch(from, to, before ?? "", after ?? "", undefined, undefined, options);
      if (!patch) throw tooLarge();
      return formatPatch(patch, FILE_HEADERS_ONLY);
    })
    .join("");
  if (Buffer.byteLength(diff) > maxBytes) throw tooLarge();
  return diff;
}

/** The runs of lines that a diff takes out. */
export function linesReplacedBy(diff: string): Comparison["replaces"] {
  const runs: Comparison["replaces"] = [];
  for (const { oldFileName = "", hunks } of parsePatch(diff)) {
    const file = oldFileName.slice("a/".length);
    for (const { oldStart, lines } of hunks) {
      for (const [offset, text] of lines.filter((it) => /^[- ]/.test(it)).entries()) {
        const [line, run] = [oldStart + offset, runs.at(-1)];
        if (!text.startsWith("-")) continue;
        if (run?.file === file && run.last === line - 1) run.last = line;
        else runs.push({ file, first: line, last: line });
      }
    }
  }
  return runs;
}

/** Whether a winning alternative takes out the line that a finding is on. */
export const wouldReplace = ({ comparison }: Review, { side, file, line }: Site) =>
  !side && !!comparison?.replaces.some((run) => run.file === file && run.first <= line && line <= run.last);
