import { Documents } from "../../source/documents.ts";
import { patchedTree } from "../../source/patched-tree.ts";
import type { Candidate } from "../candidate.ts";
import { type Fix, textsWith } from "./fix.ts";

/** Reviews the change again with another head. Undefined if a rule throws or a file cannot be read. */
export type Rerun = (head: Documents) => Promise<Candidate[] | undefined>;

const nameOf = ({ keys, anchor }: Candidate) => `${anchor.document.file} ${keys[0]}`;

/** Fixes of one model or operation can hide each other's faults, so they are never tried together. */
const regionOf = ({ document, edits: [edit] }: Fix) =>
  `${document.file} ${/^(\/components|\/paths|\/x-ms-paths)?(\/[^/]*){0,2}/.exec(edit?.pointer ?? "")?.[0]}`;

export function batchesOf(fixes: readonly Fix[]): Fix[][] {
  const batches: Fix[][] = [];
  const counts = new Map<string, number>();
  for (const fix of fixes) {
    const index = counts.get(regionOf(fix)) ?? 0;
    counts.set(regionOf(fix), index + 1);
    batches[index] = [...(batches[index] ?? []), fix];
  }
  return batches;
}

/** The fixes after which the file parses, the finding is gone, and nothing new is found: no breaking change either. */
export async function provenFixes(
  fixes: readonly Fix[],
  found: readonly Candidate[],
  head: Documents,
  rerun: Rerun,
): Promise<Fix[]> {
  const known = new Set(found.map(nameOf));
  const attempt = async (batch: readonly Fix[]): Promise<Fix[]> => {
    const texts = textsWith(batch);
    const after = texts && (await rerun(new Documents(patchedTree(head.tree, texts), "head", head.cache)));
    if (after?.every((candidate) => candidate.counterpart || known.has(nameOf(candidate)))) {
      const remaining = new Set(after.map(nameOf));
      return batch.filter(({ candidate }) => !remaining.has(nameOf(candidate)));
    }
    // One rerun clears a whole batch; only a bad fix is hunted down by halves.
    const half = batch.length >> 1;
    return half === 0 ? [] : [...(await attempt(batch.slice(0, half))), ...(await attempt(batch.slice(half)))];
  };

  const proven: Fix[] = [];
  for (const batch of batchesOf(fixes)) proven.push(...(await attempt(batch)));
  return proven;
}
