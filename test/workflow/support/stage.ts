import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dump } from "js-yaml";
import type { Scopes } from "../../fake-github/index.ts";
import { writeFiles } from "../../support/files.ts";
import { calledFile, declaredScopes, type Job, manifestFiles, parseWorkflow } from "./files.ts";
import { inOlderSyntax, PROJECT, PROJECT_REF } from "./rewrite.ts";

export const CHECKOUT = "acme/checkout@v1";

/** What GitHub gives a workflow that asks for nothing. */
const DEFAULT_SCOPES: Scopes = { contents: "read" };
const RANKS = { none: 0, read: 1, write: 2 };

/** act has one token for the whole run. A job's own is that one plus the job's path: each copy is named by its caller's. */
const withJobToken = (text: string) =>
  text.replace(
    /\b(github\.token|secrets\.GITHUB_TOKEN)\b/g,
    "format('{0}.{1}.{2}', github.token, github.workflow, github.job)",
  );

export const jobToken = (runToken: string, path: string) => `${runToken}.run.${path}`;

/** Points each step at the project's copy or at a stand-in. */
function withLocalActions(text: string): string {
  return inOlderSyntax(text).replace(/(?<=^[\s-]*uses: *["']?)[\w-]+\/[^\s"']+/gm, (uses) => {
    const own = /^[\w-]+\/countersign(\/[^@]+)?@/i.exec(uses);
    if (own) return `${PROJECT}${own[1] ?? ""}@${PROJECT_REF}`;
    if (uses.startsWith("actions/checkout@")) return CHECKOUT;
    throw new Error(`There is no stand-in for ${uses}, and no network to fetch it from.`);
  });
}

/** Copies what a runner would download of the project: no node_modules. */
export function stageProject(project: string, folder: string): void {
  for (const name of ["actions", "dist", "schemas", "package.json"])
    if (existsSync(join(project, name))) cpSync(join(project, name), join(folder, name), { recursive: true });
  for (const file of manifestFiles(project)) {
    const text = withLocalActions(readFileSync(join(project, file), "utf8"));
    writeFiles(folder, { [file]: withJobToken(text) });
  }
}

function checkWithin(path: string, scopes: Scopes, granted: Scopes): void {
  for (const [scope, level] of Object.entries(scopes))
    if (RANKS[level] > RANKS[granted[scope as keyof Scopes] ?? "none"])
      throw new Error(
        `GitHub would not start this workflow: ${path} asks for ${scope}: ${level}, which its caller lacks.`,
      );
}

/**
 * Writes the caller into `folder` as caller.yml, with one copy of a called workflow for each call.
 * Returns the scopes of each job, by its path of job ids.
 */
export function stageWorkflow(caller: string, project: string, folder: string): Map<string, Scopes> {
  const scopesByJob = new Map<string, Scopes>();

  function stageJob(job: Job, path: string, scopes: Scopes): Job {
    const staged = { ...JSON.parse(withJobToken(JSON.stringify(job))), name: `[${path}]` };
    const called = calledFile(job);
    scopesByJob.set(path, scopes);
    return called ? { ...staged, uses: stage(readFileSync(join(project, called), "utf8"), { path, scopes }) } : staged;
  }

  function stage(text: string, call?: { path: string; scopes: Scopes }): string {
    const workflow = parseWorkflow(withLocalActions(text));
    const jobs = Object.entries(workflow.jobs).map(([id, job]) => {
      const path = call ? `${call.path}.${id}` : id;
      const scopes = declaredScopes(workflow, job) ?? call?.scopes ?? DEFAULT_SCOPES;
      if (call) checkWithin(path, scopes, call.scopes);
      return [id, stageJob(job, path, scopes)];
    });
    const file = `./.github/workflows/${call ? `called-by-${call.path}` : "caller"}.yml`;
    const name = call ? `run.${call.path}` : "run";
    writeFiles(folder, { [file]: dump({ ...workflow, name, jobs: Object.fromEntries(jobs) }, { lineWidth: -1 }) });
    return file;
  }

  stage(caller);
  return scopesByJob;
}
