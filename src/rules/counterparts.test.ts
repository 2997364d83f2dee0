import { expect, test } from "vitest";
import { type Edit, reviewFiles, sampleWith } from "../../test/support/rule-tester.ts";
import { mayReport } from "../lintdiff/names.ts";
import { catalogue } from "./catalogue.ts";
import { definition, model, property, providerPath, putOf, widget, widgetPath } from "./sample.ts";

const response = (method: string, status: string, schema?: unknown) => ({
  at: widget(method, "responses", status),
  value: { description: "Done.", schema },
});
const state = property("WidgetProperties", "provisioningState");
const writable = { at: state, value: { type: "string" } };
const patchedWhole = { at: property("WidgetUpdate", "properties"), value: model("WidgetProperties") };
const slowPatch = { at: widget("patch", "x-ms-long-running-operation"), value: true };
const gears = ["paths", `${widgetPath}/gears`, "get"];

/** Whether a suppression of LintDiff's rule would cover what ours finds after the edits. */
const cases: [id: string, name: string, covers: boolean, ...edits: Edit[]][] = [
  ["RPC-Async-V1-02", "UnSupportedPatchProperties", true, writable, patchedWhole],
  ["RPC-Async-V1-02", "UnSupportedPatchProperties", false, writable],
  ["RPC-Async-V1-02", "ProvisioningStateSpecifiedForLROPatch", false, { at: state }],
  ["RPC-Async-V1-02", "ProvisioningStateSpecifiedForLROPatch", true, { at: state }, slowPatch],
  ["RPC-Patch-V1-06", "LroPatch202", true, response("patch", "201"), slowPatch],
  ["RPC-Patch-V1-06", "LroPatch202", false, response("patch", "201")],
  ["RPC-Delete-V1-01", "DeleteResponseBodyEmpty", true, response("delete", "200", model("Widget"))],
  ["RPC-Delete-V1-01", "DeleteResponseBodyEmpty", false, response("delete", "200")],
  ["RPC-Delete-V1-01", "DeleteOperationResponses", false, response("delete", "200")],
  ["RPC-Delete-V1-01", "DeleteOperationResponses", true, { at: widget("delete", "responses", "204") }],
  ["RPC-Async-V1-14", "PostResponseCodes", false, response("delete", "202", model("Widget"))],
  ["RPC-Async-V1-15", "XMSLongRunningOperationProperty", false, response("patch", "202")],
  [
    "RPC-Get-V1-13",
    "NextLinkPropertyMustExist",
    false,
    { at: [...gears, "x-ms-pageable"] },
    { at: property("GearList", "nextLink") },
  ],
  [
    "LRO-FINAL-STATE-VIA",
    "LongRunningOperationsOptionsValidator",
    false,
    { at: widget("delete", "x-ms-long-running-operation-options"), value: { "final-state-via": "location" } },
  ],
  [
    "COMMON-TYPES-REUSE",
    "OperationsApiSchemaUsesCommonTypes",
    false,
    { at: definition("SystemData"), value: { properties: { createdAt: { type: "string" } } } },
  ],
  [
    "PATH-TYPE-NAME",
    "PathResourceTypeNameCamelCase",
    false,
    { at: ["paths", `${providerPath}/cog/{gearName}`], value: putOf("Gear") },
  ],
  ["OPERATION-ID-FORM", "OperationIdSingleUnderscore", false, { at: widget("get", "operationId"), value: "Fetch" }],
  ["INFO-VERSION", "APIVersionPattern", false, { at: ["info", "version"], value: "2020-01-01" }],
];

test.each(cases)("%s under %s: %s", async (id, name, covers, ...edits) => {
  const rules = catalogue.filter((rule) => rule.id === id && rule.lintDiff?.includes(name));
  const { findings } = await reviewFiles({ after: sampleWith(...edits), rules });
  expect(findings.map((finding) => mayReport(name, finding))).toEqual([covers]);
});
