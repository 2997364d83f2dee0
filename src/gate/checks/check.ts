/** One CI job or status, at one commit: its latest attempt. */
export interface Check {
  /** The same from commit to commit, and different for each pipeline and platform. */
  name: string;
  url?: string | undefined;
  /** A neutral check has passed; one that timed out has failed. */
  state: "passed" | "failed" | "pending" | "cancelled";
  /** Another service ran it and keeps its logs. */
  external?: boolean;
  /** Those at the level of a failure. */
  annotations?: readonly { file?: string | undefined; message: string }[];
  /** Undefined where it could not be read. Only a failed check needs one. */
  log?: string | undefined;
}

export interface CheckedCommit {
  sha: string;
  checks: readonly Check[];
}
