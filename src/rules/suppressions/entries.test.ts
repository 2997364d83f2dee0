import { expect, test } from "vitest";
import { findingsOf, linesFound } from "../../../test/support/rule-tester.ts";
import { sampleReadme, sampleService } from "../sample.ts";
import { directiveHasReason } from "./directive-has-reason.ts";
import { guidIsScoped } from "./guid-is-scoped.ts";
import { isScoped } from "./is-scoped.ts";
import { notOfWarning } from "./not-of-warning.ts";
import { pathHasVersion } from "./path-has-version.ts";
import { weaknessOf } from "./reasons.ts";
import { readmeWith, soundEntry } from "./sample.ts";

const readme = (entry: Record<string, string>) => ({ file: sampleReadme, value: readmeWith(entry) });
const { from, where, ...bare } = soundEntry;

test.each([
  [{ ...bare, from }, ["blocking"]],
  [{ ...soundEntry, where: "$..*" }, ["blocking"]],
  [{ ...bare, where }, ["warning"]],
  [{ ...bare, from, code: "OperationsAPIImplementation" }, []],
  [{ ...bare, from, code: "GuidUsage" }, []],
])("the scope of %j is %j", async (entry, severities) => {
  expect((await findingsOf(isScoped, readme(entry))).map(({ severity }) => severity)).toEqual(severities);
});

test("GuidUsage without `where` blocks, by its old id too", async () => {
  expect(await findingsOf(guidIsScoped, readme({ from, ...bare, code: "R3017" }))).toMatchObject([
    { severity: "blocking", excerpt: "    code: R3017" },
  ]);
});

test("a suppressed warning is found, and a suppressed error is not", async () => {
  expect(await linesFound(notOfWarning, readme({ ...soundEntry, code: "R3018" }))).toEqual(["- code: R3018"]);
  expect(await linesFound(notOfWarning, readme(soundEntry))).toEqual([]);
});

test.each([
  ["TypeSpecRequirement", "./**/*.json", 1],
  ["TypeSpecRequirement", "stable/*/widgets.json", 1],
  ["TypeSpecRequirement", "preview/2026-*/**", 1],
  ["TypeSpecRequirement", "./stable/2026-01-01/**/*.json", 0],
  ["TypeSpecRequirement", "./**/2026-01-01/*.json", 0],
  ["TypeSpecRequirement", "stable/{2025-01-01,2026-01-01}/*.json", 0],
  ["TypeSpecValidation", "./**", 0],
])("%s with the path %s has %i findings", async (tool, path, count) => {
  const list = { file: `${sampleService}/suppressions.yaml`, value: `- tool: ${tool}\n  path: ${path}\n` };
  expect(await findingsOf(pathHasVersion, list)).toHaveLength(count);
});

test("a `#suppress` with no reason is found on its line, and one in a comment is not", async () => {
  const value = '// #suppress "a"\nmodel A {\n  #suppress "b"\n  name: string;\n}\n';
  expect(await linesFound(directiveHasReason, { file: "widgets/main.tsp", value })).toEqual(['#suppress "b"']);
});

test.each([
  "",
  "False positive",
  "FIXME: Update justification, follow the guide",
  "<why the rule does not fit here>",
  "Needed to unblock the release",
  "It's an old API, will resolve in next API version",
  "Kept for compatibility with the previous preview",
  "Same as other services.",
])("%j justifies nothing", (reason) => {
  expect(weaknessOf(reason)).toBeDefined();
});

test.each([
  "This is a Kubernetes taint key, not a secret",
  "Renaming it would break clients of the stable version.",
  "Matches the existing resource's stored name, which clients parse.",
])("%j may justify a suppression", (reason) => {
  expect(weaknessOf(reason)).toBeUndefined();
});
