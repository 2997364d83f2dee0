import { isDeepStrictEqual } from "node:util";
import type { Claim } from "../contract/claim.ts";
import { readFindingMarker } from "../contract/finding-marker.ts";
import type { Fix } from "../contract/plan.ts";
import type { Review } from "../contract/review.ts";
import type { FileChange } from "../contract/session.ts";
import type { Thread } from "../contract/thread.ts";
import { isDataFile } from "../source/documents.ts";
import type { ClaimChecker } from "./claims.ts";
import type { FailName, Fault } from "./reasons.ts";

export interface PlanEvidence {
  review: Review;
  threads: readonly Thread[];
  changes: readonly FileChange[];
  checker: ClaimChecker;
  /** The ids that a maintainer named in `/review apply`. */
  consents: readonly string[];
}

export const renamed = (file: string, changes: readonly FileChange[]) =>
  changes.find(({ from }) => from === file)?.file ?? file;

const fault = (reason: FailName, detail: string): Fault => ({ reason, detail });

/** A fix is proved when a claim that the comment keeps is false at the head, and its rule ran and was silent. */
export function checkFix(fix: Fix, thread: Thread | undefined, evidence: PlanEvidence): Fault | undefined {
  const { review, changes, checker } = evidence;
  if (!thread) return fault("fix-anchor-unreachable", "There is no such thread.");
  if (fix.file !== renamed(thread.file, changes)) return fault("fix-anchor-wrong", "The thread is on another file.");
  const marker = thread.comments[0] && readFindingMarker(thread.comments[0]);
  if (fix.scenario === "PROPOSE-HUMAN-RESOLVE") {
    const stillThere = review.findings.some(({ rule, file }) => rule === fix.rule && file === fix.file);
    return stillThere || thread.line !== null
      ? fault("fix-not-verified", "The line is unchanged, or the rule still reports the file.")
      : undefined;
  }
  if (!marker || marker.rule !== fix.rule)
    return fault("fix-anchor-wrong", "The thread is not ours, or is about another rule.");

  const raised = marker.findings.filter(
    ({ id }) => !review.findings.some((finding) => finding.id === id && finding.waived),
  );
  const stored = raised.map(({ claims }) => claims.map((claim) => atHead(claim, changes)));
  if (stored.length === 0 || !isDeepStrictEqual(stored.flat(), fix.claims))
    return fault("fix-anchor-wrong", "The claims are not those that the comment keeps.");
  const reported = [...review.findings, ...review.dropped];
  if (raised.some(({ id }) => reported.some((entry) => entry.id === id)))
    return fault("fix-not-verified", "The finding is still reported.");
  if (!raised.every(({ file = thread.file }) => wasExamined(fix.rule ?? "", renamed(file, changes), evidence))) {
    return fault("fix-not-verified", "The rule did not run on the file.");
  }
  if (fix.claims.some((claim) => isOutOfReach(claim, checker)))
    return fault("fix-anchor-unreachable", "The file cannot be read or parsed at the head.");
  return stored.some((proof) => proof.every((claim) => stillHolds(claim, checker)))
    ? fault("fix-not-verified", "Every claim of the finding still holds.")
    : undefined;
}

function atHead(claim: Claim, changes: readonly FileChange[]): Claim {
  const moved = { ...claim, file: renamed(claim.file, changes) };
  if (moved.kind === "ref" && moved.target)
    moved.target = { ...moved.target, file: renamed(moved.target.file, changes) };
  return moved;
}

function wasExamined(rule: string, file: string, { review, changes }: PlanEvidence): boolean {
  if (review.unreviewed.some((entry) => entry.file === file)) return false;
  if (review.reviewed.some((entry) => entry.file === file)) return review.rulesRun.includes(rule);
  const isChanged = changes.some((change) => change.file === file && change.status !== "deleted");
  return !isChanged && review.failures.length + review.unreviewed.length === 0;
}

/** Every claim about a file that cannot be parsed is false, which proves nothing. A deleted file is within reach. */
function isOutOfReach({ kind, file }: Claim, { sides }: ClaimChecker): boolean {
  if (kind === "files" || kind === "exists") return false;
  const text = sides.head.tree.read(file);
  if (typeof text !== "string") return text.problem !== "missing";
  const isAboutText = kind === "lines" || kind === "mentions";
  return (!isAboutText || isDataFile(file)) && sides.head.get(file)?.content.data === undefined;
}

/** Lines that have only moved, or been indented, are still there. */
function stillHolds(claim: Claim, checker: ClaimChecker): boolean {
  if (claim.kind !== "lines") return checker.holds(claim);
  const text = checker.sides.head.tree.read(claim.file);
  const trimmed = (lines: readonly string[]) => `\n${lines.map((line) => line.trim()).join("\n")}\n`;
  return typeof text === "string" && trimmed(text.split("\n")).includes(trimmed(claim.lines));
}
