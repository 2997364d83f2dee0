import type { Finding } from "../contract/finding.ts";
import type { PlanInputs } from "./inputs.ts";

/** Without a line, the whole file. */
export interface Anchor {
  file: string;
  line?: number;
  startLine?: number;
  /** It spans exactly the lines that the finding's suggestion replaces. */
  fitsSuggestion?: boolean;
}

type Diff = Pick<PlanInputs, "hunks" | "changes">;

/** GitHub refuses a whole review for one comment whose lines are not all in one hunk. */
export function lineAnchor(finding: Finding, { hunks }: Diff): Anchor | undefined {
  const inOneHunk = (file: string, first: number, last: number) =>
    hunks.get(file)?.some(({ newStart, newLines }) => newStart <= first && last < newStart + newLines);
  if (finding.suggestion) {
    const { file, line } = finding;
    const { startLine, endLine } = finding.suggestion;
    if (startLine <= line && line <= endLine && inOneHunk(file, startLine, endLine)) {
      return { file, line: endLine, ...(startLine < endLine && { startLine }), fitsSuggestion: true };
    }
  }
  const site = [finding, ...(finding.alsoAt ?? [])].find(
    ({ side, file, line }) => !side && inOneHunk(file, line, line),
  );
  return site && { file: site.file, line: site.line };
}

export function fileAnchor({ file }: Finding, { changes }: Diff): Anchor | undefined {
  return changes.some((change) => change.file === file) ? { file } : undefined;
}
