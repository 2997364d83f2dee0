import type { Claim } from "../contract/claim.ts";
import type { Site } from "../contract/finding.ts";
import { once } from "../contract/maps.ts";
import type { Content } from "../source/content.ts";
import { valueAt } from "../source/json.ts";
import type { ClaimChecker } from "./claims.ts";
import type { Fault } from "./reasons.ts";

const describe = (claim: Claim) =>
  `${claim.kind} at ${claim.side} ${claim.file}${"pointer" in claim ? `#${claim.pointer}` : ""}`;

/** The claims that `evidence` names, if there are some and they all hold. */
export function provenClaims(
  evidence: readonly number[],
  claims: readonly Claim[],
  checker: ClaimChecker,
): Claim[] | Fault {
  const named = evidence.flatMap((index) => claims[index] ?? []);
  if (named.length === 0 || named.length < evidence.length)
    return { reason: "proof-incomplete", detail: "Its evidence is empty or names a claim that is not there." };
  const untrue = named.find((claim) => !checker.holds(claim));
  return untrue ? { reason: "claim-false", detail: `This claim does not hold: ${describe(untrue)}.` } : named;
}

/** Whether a claim is about the place where the comment goes. */
export function bearsOn(
  claim: Claim,
  { file, pointer, line, side }: Pick<Site, "file" | "pointer" | "side"> & { line?: number },
): boolean {
  if (claim.file !== file || claim.side !== (side ?? "head")) return false;
  if ("line" in claim) return pointer === undefined && (line === undefined || claim.line === line);
  return (
    "pointer" in claim &&
    pointer !== undefined &&
    (claim.pointer === pointer || claim.pointer.startsWith(`${pointer}/`))
  );
}

export function checkSite(site: Site, claims: readonly Claim[], checker: ClaimChecker): Fault | undefined {
  const content = checker.sides[site.side ?? "head"]?.get(site.file)?.content;
  if (!content) return { reason: "file-fetch-failed", detail: `${site.file} cannot be read.` };
  const { pointer, line } = site;
  if (pointer !== undefined && valueAt(content.data, pointer) === undefined)
    return { reason: "wrong-line", detail: `${site.file} has nothing at ${pointer}.` };
  const place = pointer === undefined ? content.place(line, site.column) : content.locate(pointer);
  if (place.line !== line || line > content.lineCount)
    return { reason: "wrong-line", detail: `What it is about is not on line ${line}.` };
  if (place.excerpt !== site.excerpt) return { reason: "wrong-line", detail: `Line ${line} does not read as quoted.` };

  const proven = provenClaims(site.evidence, claims, checker);
  if (!Array.isArray(proven)) return proven;
  if (!proven.some((claim) => bearsOn(claim, site)))
    return { reason: "proof-incomplete", detail: "None of its claims is about the place that it names." };
  if (proven[0]?.kind !== "unparsable" && isInConflict(content, line))
    return { reason: "line-in-conflict-region", detail: `Line ${line} lies between conflict markers.` };
  return undefined;
}

/** The first and last line of each. */
const conflictsIn = once((content: Content) => {
  const matches = content.text.includes("<<<<<<< ") ? content.text.matchAll(/^<{7} [\s\S]*?^>{7} /gm) : [];
  return Array.from(matches, ({ index, 0: text }): [number, number] => [
    content.placeAt(index).line,
    content.placeAt(index + text.length - 1).line,
  ]);
});

function isInConflict(content: Content, line: number): boolean {
  // A finding on the opening marker is about the conflict itself.
  return conflictsIn(content).some(([first, last]) => first < line && line <= last);
}
