import { expect, test } from "vitest";
import { type Edit, reviewFiles, sampleWith } from "../../../test/support/rule-tester.ts";
import { property, sampleReadme, sampleSpec } from "../sample.ts";
import { suppressionRules as rules } from "./index.ts";
import { fenced, readmeWith, soundEntry } from "./sample.ts";

const readme = (value: string) => ({ file: sampleReadme, value });
const labels = (value: object) => ({ at: property("WidgetProperties", "labels"), value });
const dictionary = labels({ type: "object", additionalProperties: { type: "string" } });
const review = (before: Edit[], after: Edit[]) =>
  reviewFiles({ before: sampleWith(...before), after: sampleWith(...after), rules });
const fresh = async (before: Edit[], after: Edit[]) =>
  (await review(before, after)).findings
    .filter(({ classification }) => classification === "new")
    .map(({ rule, severity }) => `${rule} ${severity}`);

test("a suppression is carried when it is moved, requoted or put in the other form", async () => {
  const directive = `directive:\n- suppress: avoidAdditionalProperties\n  where: $.definitions["WidgetProperties"].properties.labels\n  from: widgets.json\n  reason: ${soundEntry.reason}\n`;
  const after = readme(readmeWith() + fenced(directive));
  expect(await fresh([dictionary, readme(readmeWith(soundEntry))], [dictionary, after])).toEqual([]);
});

test("only the added part of a widened suppression is shown", async () => {
  const wider = { ...soundEntry, where: `[${soundEntry.where}, $.definitions.Gear]` };
  const { findings } = await review([readme(readmeWith(soundEntry))], [readme(readmeWith(wider))]);
  expect(findings).toMatchObject([
    { rule: "SUPPRESS-NEW", message: expect.stringContaining("at `$.definitions.Gear` is new") },
  ]);
});

test("a new suppression with a fault gets one comment, and an old fault does not hide that it grew", async () => {
  const weak = { ...soundEntry, reason: "TBD" };
  const wider = { ...weak, where: `[${weak.where}, $.definitions.Gear]` };
  expect(await fresh([], [readme(readmeWith(weak))])).toEqual(["SUPPRESS-REASON warning"]);
  expect(await fresh([readme(readmeWith(weak))], [readme(readmeWith(wider))])).toEqual(["SUPPRESS-NEW suggestion"]);
});

const directive = (reason: string, file = "widgets/main.tsp") => ({
  file,
  value: `model A {\n  #suppress "@azure-tools/typespec-azure-resource-manager/secret-prop" "${reason}"\n  key: string;\n}\n`,
});

test("a new security suppression blocks, unless it denies that there is a secret", async () => {
  const shown = directive("The portal shows it to its owner.");
  expect(await fresh([], [shown])).toEqual(["SUPPRESS-SECURITY blocking"]);
  expect(await fresh([], [directive("This is a label key, not a secret")])).toEqual(["SUPPRESS-SECURITY warning"]);
  expect(await fresh([shown], [{ ...shown, value: `\n${shown.value}` }])).toEqual([]);
});

test("a `#suppress` that moves to another file with its model is carried", async () => {
  const [own, other] = [directive("The portal shows it to its owner."), "widgets/other.tsp"];
  const empty = (file: string) => ({ file, value: "model B {}\n" });
  expect(await fresh([own, empty(other)], [empty(own.file), { ...own, file: other }])).toEqual([]);
});

test("a dropped suppression whose violation is still there blocks, on the violation", async () => {
  const { findings } = await review([dictionary, readme(readmeWith(soundEntry))], [dictionary, readme(readmeWith())]);
  expect(findings).toMatchObject([
    { rule: "SUPPRESS-DROPPED", severity: "blocking", file: sampleSpec, excerpt: expect.stringContaining('"labels"') },
  ]);
});

test("a dropped suppression whose violation is gone leaves its proof in the review", async () => {
  const elsewhere = { ...dictionary, at: property("GearProperties", "labels") };
  const { findings, notes } = await review(
    [dictionary, elsewhere, readme(readmeWith(soundEntry))],
    [labels({ type: "string" }), elsewhere, readme(readmeWith())],
  );
  expect(findings).toEqual([]);
  expect(notes).toEqual([expect.stringMatching(/LintDiff ran that rule .* Line \d+ now holds `\{"type":"string"\}`/)]);
});

test("narrowing a blanket suppression only warns of what it uncovers", async () => {
  const { where, ...blanket } = soundEntry;
  const specs = [dictionary, { ...dictionary, at: property("GearProperties", "labels") }];
  const [before, after] = [readme(readmeWith(blanket)), readme(readmeWith(soundEntry))];
  expect(await fresh([...specs, before], [...specs, after])).toEqual(["SUPPRESS-DROPPED warning"]);
});

test("no proof is claimed for a rule that LintDiff does not have", async () => {
  const { notes } = await review(
    [readme(readmeWith({ ...soundEntry, code: "INVALID_FORMAT" }))],
    [readme(readmeWith())],
  );
  expect(notes).toEqual([expect.stringContaining("was not checked")]);
});

const tag = (folder: string, entry?: Record<string, string>) =>
  fenced(
    `input-file: Contoso.Widgets/${folder}/widgets.json\n${entry ? `suppressions: [${JSON.stringify(entry)}]\n` : ""}`,
    folder,
  );
const version = (folder: string) => ({
  file: sampleSpec.replace("stable/2026-01-01", folder),
  value: sampleWith(dictionary)[sampleSpec],
});
const [preview, nextPreview, stable] = [
  "preview/2026-02-01-preview",
  "preview/2026-03-01-preview",
  "stable/2026-04-01",
];
const secret = { ...soundEntry, code: "XMSSecretInResponse" };
const polling = { ...soundEntry, code: "LroLocationHeader" };

test.each([
  ["left out of a new tag is dropped", soundEntry, nextPreview, undefined, ["SUPPRESS-DROPPED blocking"]],
  ["repeated for a preview is carried", soundEntry, nextPreview, soundEntry, []],
  ["repeated for a stable version needs a new reason", soundEntry, stable, soundEntry, ["RPC-SUPPRESS-GA warning"]],
  ["justified again is carried", soundEntry, stable, { ...soundEntry, reason: "Labels stay open for good." }, []],
  ["of LroLocationHeader may stay in a preview", polling, nextPreview, polling, []],
  ["of a security rule is never just carried", secret, nextPreview, secret, ["SUPPRESS-SECURITY blocking"]],
])("a suppression %s", async (_, old, folder, entry, expected) => {
  const before = [version(preview), readme(tag(preview, old))];
  const after = [version(preview), version(folder), readme(tag(folder, entry) + tag(preview, old))];
  expect(await fresh(before, after)).toEqual(expected);
});
