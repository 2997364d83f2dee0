import { expect, test } from "vitest";
import { folderWith } from "../../test/support/files.ts";
import { type Edit, reviewFiles, sampleWith } from "../../test/support/rule-tester.ts";
import { provisioningStateIsReadOnly } from "../rules/long-running/provisioning-state-is-read-only.ts";
import { property, sampleReadme } from "../rules/sample.ts";
import { uuidFormat } from "../rules/schemas/uuid-format.ts";
import { isShown } from "../rules/suppressions/is-shown.ts";
import { readmeWith } from "../rules/suppressions/sample.ts";
import { critique } from "../stages/critique.ts";
import { folderSession } from "../stages/local.ts";
import { runReview } from "../stages/review.ts";

const guid = { at: property("WidgetProperties", "batch"), value: { type: "string", format: "uuid" } };
const entry = {
  code: "GuidUsage",
  from: "widgets.json",
  where: "$.definitions.WidgetProperties.properties.batch.format",
  reason: "The factory issues these ids.",
};
const readme = (changed = {}) => ({ file: sampleReadme, value: readmeWith({ ...entry, ...changed }) });
const rules = [uuidFormat, isShown];
const review = (before: Edit[], after: Edit[]) =>
  reviewFiles({ before: sampleWith(...before), after: sampleWith(guid, ...after), rules });

test("a justified suppression on the base waives the finding, which stays listed", async () => {
  const { findings, outcome } = await review([readme()], [readme()]);
  const waived = { by: `the suppression of GuidUsage in ${sampleReadme}, line 5`, reason: entry.reason };
  expect([findings, outcome]).toMatchObject([[{ rule: uuidFormat.id, waived }], "clean"]);
});

test("for `check`, one in the tree does", async () => {
  expect((await reviewFiles({ after: sampleWith(guid, readme()), rules })).outcome).toBe("clean");
});

test.each([
  { code: "R3017" },
  { where: "$.definitions.WidgetProperties" },
  { where: "$.definitions.Widget.properties.properties.properties.batch" },
])("one with %j waives it too", async (changed) => {
  expect((await review([readme(changed)], [readme(changed)])).outcome).toBe("clean");
});

test.each([
  { code: "EnumInsteadOfBoolean" },
  { from: "gadgets.json" },
  { from: "gets.json" },
  { where: "$.definitions.Widget" },
  { where: "$.definitions[?(true)]" },
  { reason: "TODO" },
])("one with %j does not", async (changed) => {
  expect((await review([readme(changed)], [readme(changed)])).outcome).toBe("comments");
});

test("one that the change adds waives nothing and is shown; one that it removes waives nothing", async () => {
  const open = async (before: Edit[], after: Edit[]) =>
    (await review(before, after)).findings.flatMap(({ rule, waived }) => (waived ? [] : rule)).sort();
  expect(await open([], [readme()])).toEqual([uuidFormat.id, isShown.id]);
  expect(await open([readme()], [])).toEqual([uuidFormat.id]);
});

test("a draft cannot waive its own finding", async () => {
  const [before, after] = [folderWith(sampleWith()), folderWith(sampleWith(guid))];
  const session = await folderSession({ cwd: after, before, after, options: {} });
  const { draft } = await runReview(session, { rules });
  const waived = { by: "the suppression of GuidUsage", reason: entry.reason };
  const forged = { ...draft, findings: draft.findings.map((finding) => ({ ...finding, waived })) };
  expect((await critique(session, forged, { rules })).outcome).toBe("comments");
});

test.each([
  ["ProvisioningStateMustBeReadOnly", "clean"],
  ["ProvisioningStateSpecifiedForLROPut", "changes-requested"],
])("of a rule with several counterparts, a suppression silences only its own fault: %s", async (code, outcome) => {
  const writable = { at: property("WidgetProperties", "provisioningState"), value: { type: "string" } };
  const after = sampleWith(writable, readme({ code, where: "$.definitions.WidgetProperties" }));
  expect((await reviewFiles({ after, rules: [provisioningStateIsReadOnly] })).outcome).toBe(outcome);
});
