import type { Claim } from "../contract/claim.ts";
import type { Reviewed } from "../contract/draft.ts";
import type { Finding } from "../contract/finding.ts";
import { groupBy, once } from "../contract/maps.ts";
import type { Content } from "../source/content.ts";
import type { ClaimChecker } from "./claims.ts";
import type { Fault } from "./reasons.ts";
import { bearsOn, provenClaims } from "./site.ts";

/** Checks new against existing, by trying a finding's claims on the previous version. */
export class Classifier {
  private readonly previous: Map<string, string | undefined>;

  constructor(
    private readonly claims: readonly Claim[],
    private readonly checker: ClaimChecker,
    reviewed: readonly Reviewed[],
  ) {
    this.previous = new Map(reviewed.map(({ file, previous }) => [file, previous]));
  }

  /** Reads, in one batch, the base files that the claims would be tried on. */
  prefetch(): void {
    const files = new Set(this.claims.filter(({ side }) => side === "head").map(({ file }) => this.previousOf(file)));
    this.checker.sides.base?.tree.prefetch([...files].filter((file) => file !== undefined));
  }

  check(finding: Finding, aboutChange: boolean): Fault | undefined {
    const fault = (detail: string): Fault => ({ reason: "misclassified", detail });
    if (finding.classification === "existing") {
      if (aboutChange) return fault("A finding about the change itself is new.");
      return this.hasCounterpart(finding)
        ? undefined
        : fault("Nothing proves that the previous version had this fault.");
    }
    if (aboutChange) return undefined;
    return this.hasCounterpart(finding) || this.heldBefore(finding)
      ? fault("The previous version has the same fault.")
      : undefined;
  }

  /** The finding's claims as they read for the previous version, if they all hold there. */
  heldBefore(finding: Finding): Claim[] | undefined {
    const before: Claim[] = [];
    for (const claim of finding.evidence.flatMap((index) => this.claims[index] ?? [])) {
      const old = claim.side === "head" ? this.atBase(claim) : undefined;
      if (!old || !this.checker.holds(old)) return undefined;
      before.push(old);
    }
    return before;
  }

  private hasCounterpart({ counterpart, evidence }: Finding): boolean {
    const proven = counterpart && provenClaims(counterpart.evidence, this.claims, this.checker);
    if (!counterpart || !Array.isArray(proven) || evidence.length === 0) return false;
    return (
      proven.every(({ side }) => side === "base") &&
      proven.some((claim) => bearsOn(claim, { ...counterpart, side: "base" }))
    );
  }

  /** A file that the review does not list is one that the change left alone. */
  private previousOf(file: string): string | undefined {
    return this.previous.has(file) ? this.previous.get(file) : file;
  }

  private atBase(claim: Claim): Claim | undefined {
    const file = this.previousOf(claim.file);
    if (file === undefined || !this.checker.sides.base) return undefined;
    const old = { ...claim, side: "base", file } as const;
    if (old.kind === "ref" && old.target)
      return { ...old, target: { ...old.target, file: this.previousOf(old.target.file) ?? "" } };
    if (old.kind !== "lines") return old;
    // Lines move. They were there before if the file had at least as many copies of them.
    const [now, then] = [this.checker.sides.head.get(claim.file), this.checker.sides.base.get(file)].map((side) =>
      occurrences(side?.content, old.lines),
    );
    const line = then && now && then.length >= now.length ? then[now.indexOf(old.line)] : undefined;
    return line === undefined ? undefined : { ...old, line };
  }
}

const linesByText = once((content: Content) =>
  groupBy(
    Array.from({ length: content.lineCount }, (_, index) => index + 1),
    (line) => content.line(line),
  ),
);

/** The lines at which this run of lines starts. The search sets out from the rarest of them. */
function occurrences(content: Content | undefined, lines: readonly string[]): number[] {
  if (!content) return [];
  const places = lines.map((text, index) => ({ index, found: linesByText(content).get(text) ?? [] }));
  const [rarest] = places.sort((a, b) => a.found.length - b.found.length);
  const starts = rarest?.found.map((line) => line - rarest.index) ?? [];
  return starts.filter((line) => lines.every((text, index) => content.line(line + index) === text));
}
