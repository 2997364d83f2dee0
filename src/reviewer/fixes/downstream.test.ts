import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/files.ts";
import { type Edit, reviewFiles, sampleWith } from "../../../test/support/rule-tester.ts";
import type { Finding } from "../../contract/finding.ts";
import { isOverridable } from "../../critic/reasons.ts";
import { lintDiff } from "../../lintdiff/lint.ts";
import { findingDetails } from "../../report/finding-markdown.ts";
import type { Rule } from "../../rules/rule.ts";
import { definition, property, sampleReadme, sampleSpec, widget } from "../../rules/sample.ts";
import { uuidFormat } from "../../rules/schemas/uuid-format.ts";
import { fenced, readmeWith } from "../../rules/suppressions/sample.ts";
import { Documents } from "../../source/documents.ts";
import { FolderTree } from "../../source/folder-tree.ts";
import type { Json } from "../../source/json.ts";
import { critique } from "../../stages/critique.ts";
import { folderSession } from "../../stages/local.ts";
import { runReview } from "../../stages/review.ts";

/** Gives a schema whatever its `x-wants` says. */
const wants: Rule = {
  ...uuidFormat,
  id: "WANTS",
  severity: "warning",
  fix: "Give it what it wants.",
  lintDiff: [],
  check(api, report) {
    for (const { node } of api.schemas) {
      for (const { key, value } of node.get("x-wants").children()) {
        const at = node.get(key);
        if (!at.exists) report({ at, message: node.key, edits: [{ at, value }] });
      }
    }
  },
};
const wanting = (model: string, name: string, wanted: Json) => ({
  at: property(model, name),
  value: { type: "string", description: "Odd.", "x-wants": wanted },
});
const guid = wanting("GearProperties", "batch.id", { format: "uuid" });
const harmless = [
  wanting("WidgetProperties", "site", { format: "uri" }),
  wanting("GearProperties", "note", { maxLength: 9 }),
];
const review = (...edits: Edit[]) => reviewFiles({ before: sampleWith(), after: sampleWith(...edits), rules: [wants] });
const offers = (findings: Finding[]) =>
  Object.fromEntries(
    findings.map(({ message, suggestion, downstreamRule }) => [message, downstreamRule ?? !!suggestion]),
  );

test("a fix that would fail GuidUsage becomes three options, and the others keep their suggestions", async () => {
  const result = await review(guid, ...harmless);
  expect(offers(result.findings)).toEqual({ "batch.id": "GuidUsage", site: true, note: true });
  const [finding] = result.findings.filter(({ downstream }) => downstream);
  expect(finding).toMatchObject({
    severity: "suggestion",
    fix: expect.stringMatching(/\(1\) .*Give it .*\(2\) .*\(3\) /),
  });
  expect(finding).not.toHaveProperty("suggestion");
  expect(finding && findingDetails(finding, result, {})).toContain(
    '    where: $.definitions.GearProperties.properties["batch.id"].format\n',
  );
});

test("a conflict in an operation that uses the model is found, at the path that the whole file gives", async () => {
  const fault = wanting("WidgetUpdate", "label", { default: "none" });
  const [finding] = (await review(fault)).findings;
  const fixed = sampleWith(fault, { at: [...fault.at, "default"], value: "none" });
  const whole = await lintDiff(
    new Documents(new FolderTree(folderWith(fixed), true)),
    [sampleSpec],
    ["PatchBodyParametersSchema"],
  );
  expect(whole.messages).toHaveLength(1);
  expect(finding?.downstream?.errors).toEqual(whole.messages.map(({ severity, ...error }) => error));
});

test("a conflict in another file of the version is found", async () => {
  const file = sampleSpec.replace("widgets.json", "models.json");
  const { value: label } = wanting("", "", { default: "none" });
  const definitions = { Changes: { type: "object", properties: { label } } };
  const { findings } = await review(
    { file, value: { swagger: "2.0", info: { title: "Models", version: "2026-01-01" }, paths: {}, definitions } },
    { at: definition("WidgetUpdate"), value: { $ref: "./models.json#/definitions/Changes" } },
  );
  expect(findings).toMatchObject([
    { file, downstream: { errors: [{ rule: "PatchBodyParametersSchema", file: sampleSpec }] } },
  ]);
});

test("the native engine's conflicts are found too", async () => {
  const { findings } = await review(wanting("GearProperties", "size", { enum: ["Small", "Large"] }));
  expect(offers(findings)).toEqual({ size: "XmsEnumValidation" });
});

test("an error that is there without the fix is not held against it", async () => {
  const old = { at: property("WidgetProperties", "batch"), value: { type: "string", format: "uuid" } };
  expect(offers((await review(old, { at: widget("delete") }, ...harmless)).findings)).toEqual({
    site: true,
    note: true,
  });
});

test("with the offered suppression in the readme, the fix is suggested", async () => {
  const [finding] = (await review(guid)).findings;
  const readme = { file: sampleReadme, value: readmeWith() + fenced(finding?.downstream?.suppression ?? "") };
  expect(offers((await review(guid, readme)).findings)).toEqual({ "batch.id": true });
});

test("outside ARM the linter is not asked", async () => {
  const after = sampleWith(wanting("GearProperties", "size", { enum: ["Small"] }));
  const rules = [{ ...wants, profile: "any" as const }];
  const { findings } = await reviewFiles({ before: sampleWith(), after, rules, config: { profile: "openapi" } });
  expect(offers(findings)).toEqual({ size: true });
});

const uuidLine = { startLine: 1, endLine: 1, lines: ['"format": "uuid"'] };
const rewritten = (change: (text: string) => string) => (finding: Finding) =>
  ({ ...finding, downstream: JSON.parse(change(JSON.stringify(finding.downstream))) }) as Finding;
const plain = ({ downstream, downstreamRule, ...finding }: Finding) => finding;

test.each<[string, string, (finding: Finding) => Finding]>([
  ["keeps its suggestion", "downstream-ci-conflict", (finding) => ({ ...finding, suggestion: uuidLine })],
  ["gives a directive", "downstream-ci-conflict", (finding) => ({ ...finding, fix: "Add the format." })],
  ["names no rule", "downstream-ci-conflict", ({ downstreamRule, ...finding }) => finding],
  ["suggests a GUID unasked", "downstream-ci-conflict", (finding) => ({ ...plain(finding), suggestion: uuidLine })],
  [
    "asks for one in words",
    "downstream-ci-conflict",
    (finding) => ({ ...plain(finding), fix: 'Add `"format": "uuid"`.' }),
  ],
  ["quotes no path", "suppression-path-mismatch", ({ downstream, ...finding }) => finding],
  ["suppresses the ancestor", "suppression-path-mismatch", rewritten((text) => text.replace("].format", "]"))],
  [
    "misquotes the linter to match",
    "suppression-path-mismatch",
    rewritten((text) => text.replace("].format", "]").replace(',"format"]', "]")),
  ],
  ["suppresses another file", "suppression-path-mismatch", rewritten((text) => text.replace("from: w", "from: g"))],
])("the critic drops, for good, a finding that %s", async (_, reason, corrupt) => {
  const [before, after] = [folderWith(sampleWith()), folderWith(sampleWith(guid))];
  const session = await folderSession({ cwd: after, before, after, options: {} });
  const { draft } = await runReview(session, { rules: [wants] });
  const { findings, dropped } = await critique(
    session,
    { ...draft, findings: draft.findings.map(corrupt) },
    { rules: [wants] },
  );
  expect([findings, dropped, isOverridable(reason)]).toMatchObject([[], [{ reason }], false]);
});
