import { linesAt } from "../../api/fact.ts";
import { examplePairsAmong } from "../../api/typespec/example-copies.ts";
import type { Finding } from "../../contract/finding.ts";
import type { Workspace } from "../../source/workspace.ts";
import type { ClaimTable } from "../claim-table.ts";

/** Moves each new finding on the emitted copy of an example to its source, if the two read the same. */
export async function onExampleSources(
  findings: readonly Finding[],
  { head, changes }: Workspace,
  table: ClaimTable,
): Promise<Finding[]> {
  const files = [...new Set(findings.map(({ file }) => file))];
  const pairs = await examplePairsAmong(
    head,
    files,
    changes.map(({ file }) => file),
  );
  const byCopy = new Map(pairs.map((pair) => [pair.copy.file, pair]));
  return findings.map((finding) => {
    const pair = !finding.side && byCopy.get(finding.file);
    if (!pair) return finding;
    const { source, copy } = pair;
    const { pointer, suggestion, ...rest } = finding;
    const { file, line, column, excerpt, evidence, alsoAt = [] } = finding;
    const fix = `Edit the source example and compile the project again. ${finding.fix}`;
    if (finding.classification !== "new" || source.content.text !== copy.content.text)
      return { ...rest, ...(pointer !== undefined && { pointer }), fix };
    return {
      ...rest,
      file: source.file,
      evidence: [...evidence, ...table.add([linesAt(source, line).claim])],
      fix,
      alsoAt: [{ file, line, column, excerpt, pointer, evidence }, ...alsoAt],
    };
  });
}
