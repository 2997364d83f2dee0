import type { Reviewed } from "../../contract/draft.ts";
import { onceByText } from "../../contract/maps.ts";
import { type Row, rowsOf } from "../../model/excerpts.ts";
import type { Sides } from "../../source/workspace.ts";

/** The diff of each file, from the critic's own copy of the two sides. */
export function changesIn({ head, base }: Sides, reviewed: readonly Reviewed[]): (file: string) => Row[] {
  return onceByText((file) => {
    const { previous } = reviewed.find((entry) => entry.file === file) ?? { previous: file };
    const before = previous === undefined ? undefined : base?.get(previous);
    return rowsOf(before?.content, head.get(file)?.content);
  });
}
