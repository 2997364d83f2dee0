import { Documents } from "../../source/documents.ts";
import { patchedTree } from "../../source/patched-tree.ts";
import type { Candidate } from "../candidate.ts";
import { type Fix, textsWith } from "./fix.ts";

/** Reviews the change again with another head. Undefined if a rule throws or a file cannot be read. */
export type Rerun = (head: Documents, isKnown: (candidate: Candidate) => boolean) => Promise<Candidate[] | undefined>;

const nameOf = ({ keys, anchor }: Candidate) => `${anchor.document.file} ${keys[0]}`;

/** The model or operation that holds a place. */
const regionAt = (file: string, pointer = "") =>
  `${file} ${/^(\/components|\/paths|\/x-ms-paths)?(\/[^/]*){0,2}/.exec(pointer)?.[0]}`;

const regionOf = ({ document, edits: [edit] }: Fix) => regionAt(document.file, edit?.pointer);

/** Fixes of one model or operation can hide each other's faults, so they are never tried together. */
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
  const isKnown = (candidate: Candidate) => known.has(nameOf(candidate));
  const attempt = async (batch: readonly Fix[]): Promise<Fix[]> => {
    const texts = batch.length > 0 ? textsWith(batch) : undefined;
    const after = texts && (await rerun(new Documents(patchedTree(head.tree, texts), "head", head.cache), isKnown));
    const added = after?.filter((candidate) => !candidate.counterpart && !isKnown(candidate));
    if (added?.length === 0) {
      const remaining = new Set(after?.map(nameOf));
      return batch.filter(({ candidate }) => !remaining.has(nameOf(candidate)));
    }
    // One rerun clears a whole batch. A bad fix is known by where its fault appears, or else hunted down by halves.
    const culprits = new Set(added?.map((candidate) => culpritOf(candidate, batch)));
    const others = batch.filter((fix) => !culprits.has(fix));
    if (others.length < batch.length) return attempt(others);
    const half = batch.length >> 1;
    return half === 0 ? [] : [...(await attempt(batch.slice(0, half))), ...(await attempt(batch.slice(half)))];
  };

  const proven: Fix[] = [];
  for (const batch of batchesOf(fixes)) proven.push(...(await attempt(batch)));
  return proven;
}

/** The only fix of the batch that edits a region on which the new finding's proof rests. */
function culpritOf({ claims }: Candidate, batch: readonly Fix[]): Fix | undefined {
  const regions = new Set(claims.map((claim) => regionAt(claim.file, "pointer" in claim ? claim.pointer : "")));
  const [suspect, another] = batch.filter((fix) => regions.has(regionOf(fix)));
  return another ? undefined : suspect;
}
