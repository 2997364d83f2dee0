import { expect, test } from "vitest";
import { folderWith } from "../../test/support/files.ts";
import { drafted, edgesOf, marksOf } from "../../test/support/graphs.ts";
import { leak } from "../../test/support/leak.ts";
import { operationAt } from "../../test/support/path-tester.ts";
import { type Edit, reviewFiles, sampleWith } from "../../test/support/rule-tester.ts";
import { plainSpec } from "../../test/support/schema-tester.ts";
import { graphsOf } from "../api/graphs/views.ts";
import { pathItem } from "../rules/graph/sample-paths.ts";
import { gear, model, property, providerPath, sampleSpec, sampleVersion, widget } from "../rules/sample.ts";
import { secretInResponse } from "../rules/security/secret-in-response.ts";
import { openWorkspace } from "../source/workspace.ts";
import { checkSession } from "../stages/local.ts";
import { ClaimTable } from "./claim-table.ts";
import { draftGraphs } from "./graphs.ts";
import { scopeOf } from "./scope.ts";

const [widgets, gears] = ["Contoso.Widgets/widgets", "Contoso.Widgets/widgets/gears"];
const extra = (name: string, value: object): Edit => ({ at: property("GearProperties", name), value });
const idOf = (type: string) => ({ type: "string", "x-ms-arm-id-details": { allowedResources: [{ type }] } });

test("the resource graph has children, extensions, references by id and embedded models", async () => {
  const { views } = await drafted(
    sampleWith(
      extra("subnet", idOf("Microsoft.Network/virtualNetworks/subnets")),
      extra("spares", { type: "array", items: idOf(widgets) }),
      { at: property("WidgetProperties", "mainGear"), value: model("Gear") },
      operationAt("/{scope}/providers/Contoso.Widgets/labels/{name}", "put"),
    ),
  );
  expect(edgesOf(views.resource)).toEqual([
    "Contoso.Widgets/labels extends {scope}",
    `${widgets} child ${gears}`,
    `${widgets} embeds ${gears}`,
    `${gears} references ${widgets}`,
    `${gears} references Microsoft.Network/virtualNetworks/subnets`,
  ]);
  expect(marksOf(views.resource)).toEqual([]);
});

test("a plain API is drawn by its paths", async () => {
  const paths = {
    "/pets": pathItem("get", "listPets"),
    "/pets/{id}": pathItem("get", "getPet"),
    "/pets/{id}/feed": pathItem("post", "feed"),
    "/pets/{petId}/toys/{id}": pathItem("delete", "dropToy"),
    "/health": pathItem("get", "health"),
  };
  const { views } = await drafted(plainSpec({ paths }));
  expect(edgesOf(views.resource)).toEqual(["/pets/{id} child /pets/{petId}/toys/{id}"]);
  expect(edgesOf(views.operation)).toEqual([
    "/health serves health",
    ...["feed", "getPet", "listPets"].map((id) => `/pets/{id} serves ${id}`),
    "/pets/{petId}/toys/{id} serves dropToy",
  ]);
});

test("an edit draws what it reaches, with its ancestors, and marks what it did", async () => {
  const after = sampleWith(
    extra("password", { type: "string" }),
    { at: gear("delete") },
    operationAt(`${gear()[1]}/spin`, "post"),
  );
  const { views } = await drafted(after, sampleWith());
  expect(edgesOf(views.resource)).toEqual([`${widgets} child ${gears}`]);
  expect(marksOf(views.resource)).toEqual([`changed ${gears}`]);
  expect(edgesOf(views.operation).filter((edge) => edge.includes("Widgets_"))).toEqual([]);
  expect(marksOf(views.versionDelta)).toEqual(
    expect.arrayContaining(["added Extra_post", "changed Gears_Get", "removed Gears_Delete"]),
  );
  expect(marksOf(views.sensitiveData)).toContain("added password");
});

test("a new version is drawn whole, and its delta holds only what differs", async () => {
  const next = sampleWith({ at: gear() }, { at: widget("get", "description"), value: "Reads it." })[sampleSpec];
  const { views } = await drafted(
    sampleWith({ file: sampleSpec.replace("2026-01", "2026-06"), value: next }),
    sampleWith(),
  );
  expect(edgesOf(views.operation)).toContain(`${widgets} serves Widgets_Get`);
  expect(marksOf(views.versionDelta)).toContain(`removed ${gears}`);
  expect(marksOf(views.versionDelta).filter((mark) => mark.includes("Widgets_"))).toEqual([]);
});

test("the fast track has no graphs", async () => {
  const after = sampleWith({ at: widget("get", "description"), value: "Reads it." });
  const review = await reviewFiles({ before: sampleWith(), after, rules: [] });
  expect(review).toMatchObject({ track: "fast", graphsProduced: false, verdict: { tracks: { graph: "na" } } });
});

test("a view past its limit is reduced to counts, and secrets are still followed", async () => {
  const racks = (length: number) =>
    Array.from({ length }, (_, n) => operationAt(`${providerPath}/racks${n}/{name}`, "put"));
  const reviewWith = (count: number) =>
    reviewFiles({ after: sampleWith(leak(), ...racks(count)), rules: [secretInResponse] });
  expect((await reviewWith(73)).graphsProduced).toBe(true);
  const { graphsProduced, graphs, findings } = await reviewWith(74);
  expect([graphsProduced, findings.length]).toEqual(["downgraded", 1]);
  expect(graphs.resource).toContain("76 resources");
  expect(graphs.sensitiveData).toContain("WidgetProperties.password");
});

test("after a failure, the namespaces that can be drawn are", async () => {
  const paths = { "/providers/Contoso.Broken/parts/{name}": pathItem("put", "Parts_Create") };
  const broken = { file: `${sampleVersion}/broken.json`, value: { swagger: "2.0", info: { title: "Broken" }, paths } };
  const session = await checkSession({ cwd: folderWith(sampleWith(broken)), paths: ["widgets"], options: {} });
  const scope = await scopeOf(session, openWorkspace(session));
  const { graphs, notes } = draftGraphs(scope, new ClaimTable(), (subjects, prove) => {
    if (subjects.some(({ api }) => api.specs.some(({ file }) => file === broken.file))) throw new Error("too deep");
    return graphsOf(subjects, prove);
  });
  expect(graphs?.produced).toBe("degraded");
  expect(graphs && edgesOf(graphs.views.resource)).toEqual([`${widgets} child ${gears}`]);
  expect(notes).toEqual(["The graphs of Contoso.Broken could not be derived: too deep"]);
});
