import type { Review } from "../contract/review.ts";
import type { FileChange, Session } from "../contract/session.ts";

/** What a review's silence is worth: which rules really looked at which files. */
export class Scope {
  private readonly renames: Map<string, string>;
  private readonly changed: Set<string>;
  private readonly reviewed: Set<string>;
  private readonly mentioned: Set<string>;
  /** A new parse error or broken reference hides things from every rule but the one that reports it. */
  private readonly obstacles: string[];

  constructor(
    private readonly session: Session,
    readonly review: Review,
    changes: readonly FileChange[],
  ) {
    this.renames = new Map(changes.flatMap(({ from, file }) => (from ? [[from, file]] : [])));
    this.changed = new Set(changes.filter(({ status }) => status !== "deleted").map(({ file }) => file));
    this.reviewed = new Set(review.reviewed.map(({ file }) => file));
    for (const { file } of review.unreviewed) this.reviewed.delete(file);
    this.mentioned = new Set([...review.findings, ...review.dropped].map(({ id }) => id));
    this.obstacles = review.findings.flatMap(({ rule, evidence, classification }) => {
      const claim = review.claims[evidence[0] ?? -1];
      const hides = claim?.kind === "unparsable" || (claim?.kind === "ref" && claim.target === null);
      return hides && classification === "new" ? rule : [];
    });
  }

  nameAtHead(file: string): string {
    return this.renames.get(file) ?? file;
  }

  /** Reported in any way, or drafted and then dropped by the critic. */
  mentions(id: string): boolean {
    return this.mentioned.has(id);
  }

  /** The file is gone, or is as it is at the base, so the pull request brings no fault in it. */
  isWithdrawn(file: string): boolean {
    return !this.changed.has(file) && !this.reviewed.has(file);
  }

  /** Whether `rule` would have reported a new fault in `file`, which is named as at the head. */
  wouldReport(rule: string, file: string): boolean {
    const { rulesRun, failures, unreviewed } = this.review;
    if (this.session.config.rules?.[rule] === "off" || this.obstacles.some((other) => other !== rule)) return false;
    if (this.reviewed.has(file)) return rulesRun.includes(rule);
    // Its content may have moved to another file, so everything else must have been looked at.
    return this.isWithdrawn(file) && failures.length + unreviewed.length === 0;
  }
}
