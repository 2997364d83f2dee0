import { isDeepStrictEqual } from "node:util";
import type { Scopes } from "../fake-github/index.ts";
import { calledFile, declaredScopes, type Job, type Workflow } from "../workflow/support/files.ts";

/** Scopes by a pattern for the job's id. Undefined: the job has no `permissions` and takes what the caller granted. */
export type ScopeTable = Record<string, Scopes | undefined>;

/** These only read a pull request's files. Any other step, a script included, is taken to run its code. */
const INERT_ACTION = /^\$\/actions\/(trigger|analyze|critic|post|rescan)$/;

interface Inherited {
  path: string;
  scopes: Scopes | undefined;
  hasSecret: boolean;
}

/** Any secret but the job's own token counts as the model key, however the expression reaches it. */
function usesSecret(workflow: Workflow, job: Job): boolean {
  const expressions = JSON.stringify([workflow.env, job]).match(/\$\{\{.*?\}\}/g) ?? [];
  return job.secrets === "inherit" || expressions.some((text) => /\bsecrets\b(?!\.GITHUB_TOKEN\b)/i.test(text));
}

function dangersOf({ steps = [] }: Job, { scopes, hasSecret }: Inherited): string[] {
  return [
    ...(!scopes || Object.values(scopes).includes("write") ? ["a write token"] : []),
    ...(hasSecret ? ["the model key"] : []),
    ...(steps.some(({ uses = "" }) => !INERT_ACTION.test(uses)) ? ["pull request code"] : []),
  ];
}

/** Every way in which a workflow, and those that it calls, breaks the split of privileges. */
export function privilegeProblems(file: string, table: ScopeTable, read: (file: string) => Workflow): string[] {
  function problemsIn(workflow: Workflow, caller?: Inherited & { expected: Scopes | undefined }): string[] {
    return Object.entries(workflow.jobs).flatMap(([id, job]) => {
      const path = caller ? `${caller.path}.${id}` : id;
      const row = Object.keys(table).find((pattern) => new RegExp(`^(${pattern})$`).test(id));
      if (!caller && row === undefined) return [`${path} is not in the table of scopes`];
      const expected = caller ? caller.expected : table[row ?? ""];
      const scopes = declaredScopes(workflow, job) ?? caller?.scopes;
      const held = { path, scopes, hasSecret: (caller?.hasSecret ?? false) || usesSecret(workflow, job) };
      const problems = isDeepStrictEqual(scopes, expected) ? [] : [`${path} has the scopes ${JSON.stringify(scopes)}`];

      const called = calledFile(job);
      if (called) return [...problems, ...problemsIn(read(called), { ...held, expected })];
      const dangers = dangersOf(job, held);
      if (dangers.length > 1) problems.push(`${path} holds ${dangers.join(" and ")}`);
      if (job["cache-mode"] !== "none") problems.push(`${path} lacks cache-mode: none`);
      return problems;
    });
  }
  return problemsIn(read(file));
}
