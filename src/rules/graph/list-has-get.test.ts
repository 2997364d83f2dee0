import { expect, test } from "vitest";
import { operationAt, remarksOf } from "../../../test/support/path-tester.ts";
import { gear, model, widgetPath } from "../sample.ts";
import { listHasGet as rule } from "./list-has-get.ts";

const noGear = { at: gear() };
const listOfGears = (path: string) => operationAt(path, "get", model("GearList"));

test("a list of resources that no GET reads is reported at the list", async () => {
  expect(await remarksOf(rule, noGear)).toEqual([expect.stringMatching(/^"get": .*`Contoso.Widgets\/widgets\/gears`/)]);
});

test("a list may show resources that are read at another path", async () => {
  expect(await remarksOf(rule, listOfGears(`${widgetPath}/spares`))).toEqual([]);
});

test.each([
  `${widgetPath}/usages`,
  `${widgetPath}/deletedGears`,
  `${widgetPath}/geoRegions`,
  `${widgetPath}/privateLinkResources`,
  "/providers/Contoso.Widgets/offers",
])("a report or a catalogue needs no GET: %s", async (path) => {
  expect(await remarksOf(rule, noGear, { at: ["paths", `${widgetPath}/gears`] }, listOfGears(path))).toEqual([]);
});

test("a view of a type that lives elsewhere may have a model of its own", async () => {
  const noGears = [noGear, { at: ["paths", `${widgetPath}/gears`] }];
  expect(await remarksOf(rule, ...noGears, listOfGears(`${widgetPath}/widgets`))).toEqual([]);
});
