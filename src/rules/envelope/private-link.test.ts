import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { property, putOf, widgetPath } from "../sample.ts";
import { privateLink as rule } from "./private-link.ts";

const connections = { at: ["paths", `${widgetPath}/privateEndpointConnections/{name}`], value: putOf("Gear") };
const links = { at: ["paths", `${widgetPath}/privateLinkResources`, "get"], value: {} };

test("a missing switch is reported on the properties", async () => {
  expect(await linesFound(rule, connections, links)).toEqual(['"WidgetProperties": {']);
});

test("the switch may be nested", async () => {
  expect(
    await linesFound(rule, connections, links, {
      at: property("WidgetProperties", "network"),
      value: { properties: { publicNetworkAccess: {} } },
    }),
  ).toEqual([]);
});
