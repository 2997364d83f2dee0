import type { Candidate } from "../contract/candidates.ts";
import type { Finding } from "../contract/finding.ts";
import type { Gate } from "../contract/gate.ts";
import type { FileChange } from "../contract/session.ts";
import { asData } from "../model/data.ts";
import { excerptsOf, rowsOf, shown } from "../model/excerpts.ts";
import { holdsCredentials } from "../source/credentials.ts";
import type { Sides } from "../source/workspace.ts";
import { missedBy, yardstickOf } from "./yardstick.ts";

const maxFiles = 40;
const maxChangeCharacters = 40_000;
const context = 20;
const maxListed = 15;
const maxMessage = 800;

export const listed = (label: string, items: readonly string[]) =>
  items.length > 0 ? asData(label, items.slice(0, maxListed).join("\n\n")) : "";

/** The change, as far as it fits: a model reads the rest with its tools. The fix comes before its tests. */
export function changeShown({ head, base }: Sides, changes: readonly FileChange[], { fixFiles }: Gate): string {
  const ordered = changes
    .filter(({ file, from = file }) => !holdsCredentials(file) && !holdsCredentials(from))
    .sort((a, b) => Number(fixFiles.includes(b.file)) - Number(fixFiles.includes(a.file)))
    .slice(0, maxFiles);
  head.tree.prefetch(ordered.map(({ file }) => file));
  base?.tree.prefetch(ordered.map(({ file, from }) => from ?? file));
  let room = maxChangeCharacters;
  const files = ordered.map(({ status, file, from }) => {
    const rows = rowsOf(base?.get(from ?? file)?.content, head.get(file)?.content);
    const text = excerptsOf(rows, context, Number.POSITIVE_INFINITY).map(shown).join("\n…\n");
    const fits = text.length <= room && !text.includes("\0");
    if (fits) room -= text.length;
    return asData(`${file}, ${status} by the pull request`, fits ? text : "(not shown)");
  });
  const rest = changes.length - ordered.length;
  return [...files, ...(rest > 0 ? [`${rest} more files are changed.`] : [])].join("\n");
}

export const findingLine = ({ id, severity, file, line, message, fix }: Finding) =>
  `${id} (${severity}) ${file}:${line}: ${message} ${fix}`;

const testLine = ({ file, name, message }: { file?: string; name: string; message?: string | undefined }) =>
  [[file, name].filter(Boolean).join(": "), message?.slice(0, maxMessage)].filter(Boolean).join("\n");

export function evidenceShown(gate: Gate, findings: readonly Finding[]): string {
  const yardstick = yardstickOf(gate);
  const reverts = (gate.regressions?.matches ?? []).map(({ result, file, fix, lines }) =>
    [`${result} in ${file}: ${fix.title}`, ...lines.slice(0, 5)].join("\n").slice(0, maxMessage),
  );
  return [
    listed("tests that fail with the pull request", yardstick.filter(({ passes }) => !passes).map(testLine)),
    listed(
      "tests that pass with it, and must go on passing; any output is from before the fix",
      yardstick.filter(({ passes }) => passes).map(testLine),
    ),
    listed("faults that a review has verified in it", findings.map(findingLine)),
    listed("earlier bug fixes whose code it changes", reverts),
  ].join("\n");
}

export function attemptShown({ name, idea, rejected, diff, trial }: Candidate, gate: Gate): string {
  const failed = trial?.tests.filter(({ status }) => status !== "passed" && status !== "skipped") ?? [];
  const missed = failed.length > 0 || !trial ? failed : missedBy(trial, yardstickOf(gate));
  const result = rejected ? `Rejected. ${rejected}` : (trial?.reason ?? "It was not run.");
  const output = trial?.problems.map((problem) => problem.output.slice(-maxMessage)) ?? [];
  return listed(`the earlier attempt ${name}`, [idea, diff ?? "", result, ...missed.map(testLine), ...output]);
}
