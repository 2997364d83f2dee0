import type { Api } from "../api/api.ts";
import type { Failure } from "../contract/draft.ts";
import { messageOf } from "../contract/errors.ts";
import type { Change, Comparison, Files, Rule } from "../rules/rule.ts";
import { type Candidate, candidateOf, type Naming } from "./candidate.ts";
import { pairMoved } from "./moved-faults.ts";
import type { Unit } from "./units.ts";

interface Subjects {
  check: Api;
  checkFiles: Files;
  compare: Comparison;
  checkChange: Change;
}

type Checks = {
  [K in keyof Subjects]?: (subject: Subjects[K], report: Parameters<NonNullable<Rule[K]>>[1]) => void | Promise<void>;
};

export const appliesTo = ({ isArm }: Api, { profile }: Rule) => profile === "any" || (profile === "arm") === isArm;

/** Runs rules so that one that throws stops no other. */
export class RuleRunner {
  readonly failures = new Map<string, Failure>();
  private readonly started = new Set<string>();

  constructor(
    readonly rules: readonly Rule[],
    private readonly naming: Naming,
    /** Candidates that need no counterpart, which saves running their rules on the previous version. */
    private readonly isSettled: (candidate: Candidate) => boolean = () => false,
  ) {}

  get finished(): string[] {
    return [...this.started].filter((id) => !this.failures.has(id));
  }

  async run<K extends keyof Subjects>(kind: K, subject: Subjects[K], rules = this.rules): Promise<Candidate[]> {
    const candidates: Candidate[] = [];
    for (const rule of rules) {
      const check = (rule as Checks)[kind];
      if (!check) continue;
      this.started.add(rule.id);
      try {
        await check(subject, (violation) => {
          const candidate = candidateOf(rule, violation, this.naming);
          if (candidate) candidates.push(candidate);
        });
      } catch (error) {
        this.failures.set(rule.id, { part: `rule ${rule.id}`, reason: `It threw: ${messageOf(error)}` });
      }
    }
    return candidates;
  }

  async checkUnit({ api, previous }: Unit): Promise<Candidate[]> {
    const rules = this.rules.filter((rule) => appliesTo(api, rule));
    const candidates = await this.classified(
      "check",
      api,
      previous.map((old) => old.api),
      rules,
    );
    // Other specs of the version are only context, unless the change is what made them wrong.
    const isOwn = ({ origin }: Candidate) =>
      api.specs.some((spec) => spec.document === origin) || !api.allSpecs.some((spec) => spec.document === origin);
    const isEdit = previous.some(({ relation }) => relation === "same-version");
    return candidates.filter((candidate) => isOwn(candidate) || (isEdit && !candidate.counterpart));
  }

  /** Runs on `subject`; then, only the rules that found something, on each of `earlier`. */
  async classified<K extends "check" | "checkFiles">(
    kind: K,
    subject: Subjects[K],
    earlier: readonly Subjects[K][],
    rules = this.rules,
  ) {
    const candidates = await this.run(kind, subject, rules);
    for (const old of earlier) {
      const open = candidates.filter((candidate) => !candidate.counterpart && !this.isSettled(candidate));
      const before = await this.run(kind, old, [...new Set(open.map(({ rule }) => rule))]);
      const byKey = new Map(before.flatMap((candidate) => candidate.keys.map((key) => [key, candidate])));
      for (const candidate of open) candidate.counterpart = candidate.keys.map((key) => byKey.get(key)).find(Boolean);
      pairMoved(candidates, before);
    }
    // A rule that stopped half way may have missed counterparts, and called old faults new.
    return candidates.filter(({ rule }) => !this.failures.has(rule.id));
  }
}
