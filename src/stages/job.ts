import type { ArtifactRef } from "../contract/ticket.ts";
import type { GitHub } from "../github/client.ts";
import type { ModelSettings } from "../model/settings.ts";
import type { Links } from "../report/links.ts";

/** Folders of files that outlive a job. */
export interface Artifacts {
  save(name: string, folder: string): Promise<ArtifactRef>;
  /** The folder with its files. Refuses an artifact whose digest is another. */
  load(ref: ArtifactRef): Promise<string>;
}

/** What a runner gives a stage. */
export interface Job {
  github: GitHub;
  run: number;
  attempt: number;
  artifacts: Artifacts;
  /** The repository's web address. */
  repositoryUrl: string;
  /** Where Countersign's own files are, at the running ref. */
  ownFilesUrl: string | undefined;
  /** Only a job that can neither write nor run code is given any. */
  models?: ModelSettings | undefined;
  /** Logs something that went wrong and does not stop the job. */
  warn(message: string): void;
}

/** How long a job may ask models. The rest of its time limit in review.yml is for saving what it has by then. */
export const modelMinutes = { analyze: 30, critic: 15, propose: 30 };

export const runUrl = ({ repositoryUrl }: Job, run: number) => `${repositoryUrl}/actions/runs/${run}`;

export const linksOf = (job: Job, head: string): Links => ({
  rules: job.ownFilesUrl,
  files: `${job.repositoryUrl}/blob/${head}`,
  run: runUrl(job, job.run),
});
