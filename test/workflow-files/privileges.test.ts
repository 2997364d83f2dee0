import { expect, test } from "vitest";
import type { Scopes } from "../fake-github/index.ts";
import { projectRoot } from "../support/corpus.ts";
import { type Job, readWorkflow, type Workflow } from "../workflow/support/files.ts";
import { privilegeProblems, type ScopeTable } from "./privileges.ts";

const REVIEW = ".github/workflows/review.yml";
const RESCAN = ".github/workflows/rescan.yml";
const NESTED = ".github/workflows/nested.yml";

const writes: Scopes = { "pull-requests": "write", issues: "write", contents: "read", actions: "read" };

// Callers grant these. GitHub refuses to start a workflow that asks for more, so a release may never add one.
const SCOPES: ScopeTable = {
  trigger: writes,
  "analyze|critic|propose-.+": {
    contents: "read",
    "pull-requests": "read",
    issues: "read",
    checks: "read",
    statuses: "read",
    actions: "read",
  },
  "test|trial-.+": { contents: "read" },
  post: { ...writes, statuses: "write" },
  finish: undefined,
};

const read = (file: string) => readWorkflow(projectRoot, file);

test("no job of the review holds two of: a write token, the model key, the pull request's code", () => {
  expect(Object.keys(read(REVIEW).jobs)).toEqual(
    expect.arrayContaining(["trigger", "analyze", "critic", "post", "finish"]),
  );
  expect(privilegeProblems(REVIEW, SCOPES, read)).toEqual([]);
});

test("the model key reaches each step that asks a model, as an input, and nothing else", () => {
  const mentionsKey = (part: unknown) => JSON.stringify(part).includes("secrets.");
  const jobs = Object.values(read(REVIEW).jobs);
  expect(jobs.filter(({ steps: _, ...job }) => mentionsKey(job))).toEqual([]);
  const steps = jobs.flatMap(({ steps = [] }) => steps);
  expect(steps.filter(({ with: _, ...step }) => mentionsKey(step))).toEqual([]);
  expect(new Set(steps.filter(mentionsKey).map(({ uses }) => uses))).toEqual(
    new Set(["$/actions/analyze", "$/actions/critic"]),
  );
  expect(steps.filter((step) => step.uses === "$/actions/critic" && !mentionsKey(step))).toEqual([]);
});

test("the scanner holds a write token and nothing else", () => {
  expect(privilegeProblems(RESCAN, { ".+": { ...writes, actions: "write" } }, read)).toEqual([]);
});

/** The true review.yml with one job changed. */
function doctored(id: string, change: Job, top: Partial<Workflow> = {}): string[] {
  const review = read(REVIEW);
  const files: Record<string, Workflow> = {
    [REVIEW]: { ...review, ...top, jobs: { ...review.jobs, [id]: { ...review.jobs[id], ...change } } },
    [NESTED]: { jobs: { run: { "cache-mode": "none", steps: [{ uses: "$/actions/test" }] } } },
  };
  return privilegeProblems(REVIEW, SCOPES, (file) => files[file] ?? read(file));
}

const expression = (text: string) => `\${{ ${text} }}`;
const key = { KEY: expression("secrets.model-key") };
const callsTests: Job = { uses: `$/${NESTED}`, permissions: { contents: "read" } };

test.each<[string, string, Job]>([
  ["post holds a write token and the model key", "post", { env: key }],
  ["finish holds a write token and the model key", "finish", { env: { ALL: expression("toJSON(secrets)") } }],
  ["critic holds a write token and the model key", "critic", { permissions: "write-all", env: key }],
  ["analyze holds the model key and pull request code", "analyze", { env: key, steps: [{ run: "npm test" }] }],
  ["trigger holds a write token and pull request code", "trigger", { steps: [{ uses: "actions/checkout@v7" }] }],
  ["test.run holds the model key and pull request code", "test", { ...callsTests, secrets: "inherit" }],
  ["test.run holds the model key and pull request code", "test", { ...callsTests, secrets: key }],
  ["test.run holds a write token and pull request code", "test", { ...callsTests, permissions: undefined }],
  ["post lacks cache-mode: none", "post", { "cache-mode": "read" }],
  ["trigger lacks cache-mode: none", "trigger", { "cache-mode": undefined }],
  ['finish has the scopes {"contents":"write"}', "finish", { permissions: { contents: "write" } }],
  ["deploy is not in the table of scopes", "deploy", {}],
])("a doctored copy fails with: %s", (problem, id, change) => {
  expect(doctored(id, change)).toContain(problem);
});

test("a secret in the workflow's own env reaches every job", () => {
  expect(doctored("post", {}, { env: key })).toContain("post holds a write token and the model key");
});
