import { createHash } from "node:crypto";
import type { FakeRepository } from "./repository.ts";

export type Conclusion = "success" | "failure" | "neutral" | "cancelled" | "skipped" | "timed_out" | "action_required";

export interface Artifact {
  id: number;
  name: string;
  zip: Buffer;
  digest: string;
  createdAt: string;
  expired: boolean;
}

export interface Run {
  id: number;
  path: string;
  event: string;
  actor: string;
  branch: string;
  sha: string;
  createdAt: string;
  /** The conclusion of each attempt; null while it runs. */
  attempts: (Conclusion | null)[];
  artifacts: Artifact[];
}

export interface CheckRun {
  id: number;
  sha: string;
  name: string;
  /** Null while it runs. */
  conclusion: Conclusion | null;
  /** The app's slug. Only a check of `github-actions` is also a job, with a log. */
  app: string;
  startedAt: string;
  run?: Run;
  detailsUrl?: string;
  title?: string;
  summary?: string;
  annotations: { path: string; line: number; message: string; level?: "notice" | "warning" | "failure" }[];
  /** Absent once it has expired. */
  log?: string;
}

export interface Status {
  id: number;
  sha: string;
  context: string;
  state: "pending" | "success" | "failure" | "error";
  creator: string;
  createdAt: string;
  description?: string | null;
  targetUrl?: string | null;
}

/** A repository's workflow runs, checks and commit statuses, each oldest first. */
export class Automation {
  readonly runs: Run[] = [];
  readonly checkRuns: CheckRun[] = [];
  readonly statuses: Status[] = [];
  readonly dispatches: { path: string; ref: string; inputs: Record<string, unknown>; run: Run }[] = [];

  constructor(private readonly repository: FakeRepository) {}

  /** By default, the run that a maintainer's comment has just started. */
  startRun(options: Partial<Run> = {}): Run {
    const { site } = this.repository;
    const run: Run = {
      id: site.nextId(),
      path: ".github/workflows/countersign.yml",
      event: "issue_comment",
      actor: "maintainer",
      branch: "main",
      sha: options.sha ?? this.repository.tip(options.branch),
      createdAt: site.now(),
      attempts: [null],
      artifacts: [],
      ...options,
    };
    this.runs.push(run);
    return run;
  }

  endRun(run: Run, conclusion: Conclusion = "success"): void {
    run.attempts[run.attempts.length - 1] = conclusion;
  }

  /** Starts the next attempt and returns its number. */
  rerun(run: Run): number {
    return run.attempts.push(null);
  }

  addArtifact(run: Run, name: string, zip: Buffer): Artifact {
    const { site } = this.repository;
    const digest = `sha256:${createHash("sha256").update(zip).digest("hex")}`;
    const artifact = { id: site.nextId(), name, zip, digest, createdAt: site.now(), expired: false };
    run.artifacts.push(artifact);
    return artifact;
  }

  addCheckRun(options: Pick<CheckRun, "sha" | "name" | "conclusion"> & Partial<CheckRun>): CheckRun {
    const { site } = this.repository;
    const check = { id: site.nextId(), app: "github-actions", startedAt: site.now(), annotations: [], ...options };
    this.checkRuns.push(check);
    return check;
  }

  addStatus(options: Pick<Status, "sha" | "context" | "state"> & Partial<Status>): Status {
    const { site } = this.repository;
    const status = { id: site.nextId(), creator: "maintainer", createdAt: site.now(), ...options };
    this.statuses.push(status);
    return status;
  }

  /** The newest status of each context. */
  statusesOf(sha: string): Status[] {
    return [...new Map(this.statuses.filter((each) => each.sha === sha).map((each) => [each.context, each])).values()];
  }
}
