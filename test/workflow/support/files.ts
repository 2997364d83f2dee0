import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { SCOPES, type Scopes } from "../../fake-github/state/access.ts";

type Permissions = Scopes | "read-all" | "write-all";

export interface Job {
  permissions?: Permissions;
  uses?: string;
  secrets?: "inherit" | Record<string, string>;
  env?: Record<string, string>;
  steps?: { uses?: string; run?: string }[];
  "cache-mode"?: string;
  [key: string]: unknown;
}

export interface Workflow {
  permissions?: Permissions;
  env?: Record<string, string>;
  jobs: Record<string, Job>;
  [key: string]: unknown;
}

export const parseWorkflow = (text: string) => load(text) as Workflow;

export const readWorkflow = (root: string, file: string) => parseWorkflow(readFileSync(join(root, file), "utf8"));

/** The workflow that a job calls, as a path in the project, however the project is named there. */
export const calledFile = ({ uses }: Job) => uses?.match(/\.github\/workflows\/[^@]+/)?.[0];

/** Undefined where the job takes whatever its caller has. */
export function declaredScopes(workflow: Workflow, job: Job): Scopes | undefined {
  const permissions = job.permissions ?? workflow.permissions;
  if (typeof permissions !== "string") return permissions;
  return Object.fromEntries(SCOPES.map((scope) => [scope, permissions.replace("-all", "")]));
}

function yamlIn(root: string, folder: string): string[] {
  if (!existsSync(join(root, folder))) return [];
  const names = readdirSync(join(root, folder), { recursive: true, encoding: "utf8" });
  return names.filter((name) => /\.ya?ml$/.test(name)).map((name) => `${folder}/${name}`);
}

/** The project's own workflows, and the callers among its examples. */
export const workflowFiles = (root: string) => [
  ...yamlIn(root, ".github/workflows"),
  ...yamlIn(root, "examples").filter((file) => /^jobs:/m.test(readFileSync(join(root, file), "utf8"))),
];

export const manifestFiles = (root: string) =>
  ["action.yml", ...yamlIn(root, "actions")].filter((file) => existsSync(join(root, file)));
