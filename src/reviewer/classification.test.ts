import { dump } from "js-yaml";
import { expect, test } from "vitest";
import { leak, leakLines, leaksIn } from "../../test/support/leak.ts";
import { type Edit, reviewFiles, sampleWith } from "../../test/support/rule-tester.ts";
import { trackedHasDelete } from "../rules/lifecycle/tracked-has-delete.ts";
import { definition, model, property, sampleReadme, sampleSpec, sampleVersion, widget } from "../rules/sample.ts";
import { secretInResponse } from "../rules/security/secret-in-response.ts";

type Texts = Record<string, string>;
const review = (before: Texts, after: Texts) => reviewFiles({ before, after, rules: [secretInResponse] });
const leaking = sampleWith(leak());
const { [sampleSpec]: leakingSpec = "", ...rest } = leaking;

const inVersion = (folder: string) => sampleSpec.replace("stable/2026-01-01", folder);
const version = (folder: string, ...edits: Edit[]) => ({ [inVersion(folder)]: sampleWith(...edits)[sampleSpec] ?? "" });

test("an edit beside an old fault leaves it existing, and a second fault is new", async () => {
  const after = sampleWith(leak("clientSecret"), leak(), {
    at: property("WidgetProperties", "password", "maxLength"),
    value: 9,
  });
  expect(leakLines(await review(leaking, after))).toEqual(['new "clientSecret": {', 'existing "password": {']);
});

test("an old property is a new fault when the change gives it a route to a response", async () => {
  const login = { at: definition("Login"), value: { type: "object", properties: { password: { type: "string" } } } };
  const route = { at: property("WidgetProperties", "login"), value: model("Login") };
  expect(leakLines(await review(sampleWith(login), sampleWith(login, route)))).toEqual(['new "password": {']);
});

test.each([
  ["renamed", { [`${sampleVersion}/other.json`]: leakingSpec }],
  ["converted to YAML", { [`${sampleVersion}/widgets.yaml`]: dump(JSON.parse(leakingSpec)) }],
  [
    "saved with a byte order mark, tabs and CRLF",
    { [sampleSpec]: `\uFEFF${JSON.stringify(JSON.parse(leakingSpec), null, "\t").replaceAll("\n", "\r\n")}` },
  ],
])("a fault keeps its id and stays existing when its file is %s", async (_, moved) => {
  const [original] = leaksIn(await review(sampleWith(), leaking));
  expect(leaksIn(await review(leaking, { ...rest, ...moved }))).toMatchObject([
    { id: original?.id, classification: "existing" },
  ]);
});

test("a fault stays existing when its model is renamed or it moves into an allOf parent", async () => {
  const renamed = { ...rest, [sampleSpec]: leakingSpec.replaceAll("WidgetProperties", "WidgetSettings") };
  const moved = sampleWith(
    { at: definition("Base"), value: { properties: { password: leak().value } } },
    { at: definition("WidgetProperties", "allOf"), value: [model("Base")] },
  );
  for (const after of [renamed, moved])
    expect(leakLines(await review(leaking, after))).toEqual(['existing "password": {']);
});

test("copying a version forward does not make its faults new", async () => {
  const after = { ...leaking, ...version("preview/2026-06-01-preview", leak(), leak("clientSecret")) };
  const result = await review(leaking, after);
  expect(leakLines(result)).toEqual(['new "clientSecret": {', 'existing "password": {']);
  expect(result.reviewed).toEqual([{ file: inVersion("preview/2026-06-01-preview"), previous: sampleSpec }]);
});

test("the version before is the one that the readme names, else the one that the folders' names say", async () => {
  const before = { ...sampleWith(), ...version("stable/2026-03-01", leak()), ...version("stable/2027-01-01") };
  const next = version("stable/2026-06-01", leak());
  expect(leakLines(await review(before, { ...before, ...next }))).toEqual(['new "password": {']);
  const untagged = { ...before, [sampleReadme]: "# Widgets\n" };
  expect(leakLines(await review(untagged, { ...untagged, ...next }))).toEqual(['existing "password": {']);
});

test("a version whose files were merged under another name is still compared with the one before", async () => {
  const after = { ...leaking, [inVersion("stable/2026-06-01").replace("widgets.json", "openapi.json")]: leakingSpec };
  expect(leakLines(await review(leaking, after))).toEqual(['existing "password": {']);
});

test("one fault added to two versions is one finding, on the newer", async () => {
  const result = await review(
    { ...sampleWith(), ...version("stable/2026-06-01") },
    { ...leaking, ...version("stable/2026-06-01", leak()) },
  );
  expect(leaksIn(result)).toMatchObject([{ file: inVersion("stable/2026-06-01"), alsoAt: [{ file: sampleSpec }] }]);
});

test("the same fault in two unrelated specs is two findings", async () => {
  const result = await review(sampleWith(), { ...leaking, [sampleSpec.replace(/^widgets/, "copy")]: leakingSpec });
  expect(new Set(leaksIn(result).map(({ id }) => id)).size).toBe(2);
});

test("a fault of an operation stays existing when its path is corrected", async () => {
  const before = sampleWith({ at: widget("delete") });
  const after = { ...before, [sampleSpec]: before[sampleSpec]?.replaceAll("/widgets/{", "/gadgets/{") ?? "" };
  expect((await reviewFiles({ before, after, rules: [trackedHasDelete] })).findings).toMatchObject([
    { classification: "existing" },
  ]);
});
