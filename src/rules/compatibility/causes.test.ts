import { expect, test } from "vitest";
import { diffOf } from "../../../test/corpus/labelled.ts";
import { json, object, openApi, ref } from "../../../test/support/compatibility.ts";
import { type Files, folderWith } from "../../../test/support/files.ts";
import { reviewFiles, sampleWith } from "../../../test/support/rule-tester.ts";
import { definition, gear, gearPath, sampleReadme, sampleSpec, sampleVersion } from "../sample.ts";
import { compatibilityRules as rules } from "./index.ts";

const breaks = async (before: Files, after: Files) =>
  (await reviewFiles({ before, after, rules })).findings.map(({ message }) => message);

const serving = (url: string, ...paths: string[]) =>
  openApi(Object.fromEntries(paths.map((path) => [path, { get: {} }])), { servers: [{ url }] });
const [shop, bank] = ["https://shop.example.com", "https://bank.example.com"];

test("an operation that moves to another spec is removed only if that has another server, or had it already", async () => {
  const whole = { "a.json": serving(shop, "/a", "/b") };
  const split = (url: string) => ({ "a.json": serving(shop, "/a"), "b.json": serving(url, "/b") });
  const removed = ["Operation `GET /b` was removed."];
  expect(await breaks(whole, split(shop))).toEqual([]);
  expect(await breaks(split(shop), whole)).toEqual([]);
  expect(await breaks(whole, split(bank))).toEqual(removed);
  expect(
    await breaks(
      { ...whole, "b.json": serving(shop, "/b", "/c") },
      { ...split(shop), "b.json": serving(shop, "/b", "/c", "/d") },
    ),
  ).toEqual(removed);
});

test("a spec that is moved, retitled and reformatted at once is known by its paths", async () => {
  const spec = serving(shop, "/a", "/b");
  const moved = JSON.stringify({ ...spec, servers: [], info: { title: "Shop", version: "1" } });
  expect(await breaks({ "a.json": spec }, { "api/shop.yaml": moved })).toEqual([]);
});

test("a file that the second folder of a diff lacks is one finding", async () => {
  const kept = serving(shop, "/a");
  const root = folderWith({ "old/a.json": kept, "old/b.json": serving(shop, "/b", "/c"), "new/a.json": kept });
  expect((await diffOf(root, "old", "new")).review.findings).toMatchObject([
    { message: "Operations `GET /b` and `GET /c` were removed, with all of `b.json`." },
  ]);
});

const sample = JSON.parse(sampleWith()[sampleSpec] ?? "");
const next = (file: string) => file.replace("2026-01-01", "2026-06-01");
const boltsFile = `${sampleVersion}/bolts.json`;
const bolts = {
  ...sample,
  paths: Object.fromEntries(
    ["Bolts", "Nuts"].map((noun) => [`/providers/Contoso.Widgets/${noun}`, { get: { operationId: `${noun}_List` } }]),
  ),
  definitions: { Bolt: object({ size: { type: "string" } }) },
};
const readmeOf = (...tags: string[][]) =>
  tags
    .map((files, index) => {
      const inputs = JSON.stringify(files.map((file) => file.slice(file.indexOf("Contoso"))));
      return `\`\`\`yaml $(tag) == 'package-${index}'\ninput-file: ${inputs}\n\`\`\`\n`;
    })
    .join("\n");

test.each<[string, string[][], string[]]>([
  [
    "its tag lacks it too",
    [[next(sampleSpec)]],
    ["Operations `Bolts_List` and `Nuts_List` were removed, with all of `bolts.json`."],
  ],
  ["its tag takes it from the old version", [[next(sampleSpec), boltsFile]], []],
  ["another tag completes the version", [[next(sampleSpec)], [next(sampleSpec), boltsFile]], []],
  ["it has no tag", [], []],
])("a new ARM version without a file, where %s", async (_, tags, expected) => {
  const first = [sampleSpec, boltsFile];
  const before = { ...sampleWith(), [boltsFile]: bolts, [sampleReadme]: readmeOf(first) };
  const after = { ...before, [next(sampleSpec)]: sample, [sampleReadme]: readmeOf(first, ...tags) };
  expect(await breaks(before, after)).toEqual(expected);
});

test("a parent that goes is one finding", async () => {
  expect(await breaks(sampleWith(), sampleWith({ at: definition("Gear", "allOf") }))).toEqual([
    "`Gear` lost its parent `ProxyResource`, and with it `id`, `name`, `type` and `systemData`.",
  ]);
});

test("a renamed member of an ARM enum breaks an SDK", async () => {
  const calling = (name: string) =>
    sampleWith({ at: definition("Color", "x-ms-enum", "values"), value: [{ value: "Red", name }] });
  expect(await breaks(calling("Red"), calling("Ruby"))).toEqual([
    "`Color` changed a member's name from `Red` to `Ruby`.",
  ]);
});

const giving = (schema: object, schemas: object = {}) =>
  openApi({ "/a": { get: { responses: { 200: json(schema) } } } }, { components: { schemas } });

test("a discriminator's value is compared when its models are files", async () => {
  const tagged = (tag: string) => ({
    "api.json": giving({
      oneOf: [{ $ref: "cat.json" }, { $ref: "dog.json" }],
      discriminator: { propertyName: "kind", mapping: { [tag]: "./cat.json", dog: "./dog.json" } },
    }),
    "cat.json": object({ purrs: {} }),
    "dog.json": object({ barks: {} }),
  });
  expect(await breaks(tagged("cat"), tagged("kitten"))).toEqual([
    "`cat` changed its discriminator value from `cat` to `kitten`.",
  ]);
});

const Pet = object({ name: { type: "string" } }, "nmae");

test.each<[string, Files, string[]]>([
  ["renamed", { "api.json": giving(ref("Animal"), { Animal: Pet }) }, ["existing"]],
  ["inlined", { "api.json": giving(Pet) }, ["existing"]],
  ["given a file", { "api.json": giving({ $ref: "pet.json" }), "pet.json": Pet }, ["existing"]],
  ["copied", { "api.json": giving(ref("Pet"), { Pet, Animal: Pet }) }, ["existing", "new"]],
])("the fault of a model that is %s", async (_, after, expected) => {
  const { findings } = await reviewFiles({ before: { "api.json": giving(ref("Pet"), { Pet }) }, after });
  const faults = findings.filter(({ rule }) => rule === "REQUIRED-UNDECLARED");
  expect(faults.map(({ classification }) => classification).sort()).toEqual(expected);
});

test("an example that a renamed parameter leaves behind is a new fault", async () => {
  const last = sample.paths[gearPath].put.parameters.length - 1;
  const after = sampleWith({ at: gear("put", "parameters", String(last), "name"), value: "other" });
  const { findings } = await reviewFiles({ before: sampleWith(), after });
  expect(findings).toMatchObject([{ rule: "EX-PAYLOAD", classification: "new" }]);
});

test("an ancestor that goes is one finding, on the model that lost it", async () => {
  const heirs = (...parents: object[]) => ({
    "api.json": giving(object({ cat: ref("Cat"), dog: ref("Dog") }), {
      Cat: { allOf: [ref("Pet"), object({ purrs: {} })] },
      Dog: { allOf: [ref("Pet"), object({ barks: {} })] },
      Pet: { allOf: [...parents, object({ name: {} })] },
      Dated: object({ born: {}, died: {} }),
    }),
  });
  expect(await breaks(heirs(ref("Dated")), heirs())).toEqual([
    "`Pet` lost its parent `Dated`, and with it `born` and `died`.",
  ]);
});

test("a model keeps its discriminator value when its name comes to refer to another file", async () => {
  const Cat = object({ purrs: {} });
  const pets = (cat: object) =>
    giving(
      { oneOf: [ref("Cat"), ref("Dog")], discriminator: { propertyName: "kind" } },
      { Cat: cat, Dog: object({ barks: {} }) },
    );
  const after = { "api.json": pets({ $ref: "cats.json#/$defs/Feline" }), "cats.json": { $defs: { Feline: Cat } } };
  expect(await breaks({ "api.json": pets(Cat) }, after)).toEqual([]);
});
