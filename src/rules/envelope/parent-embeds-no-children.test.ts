import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { model, property, putOf, widgetPath } from "../sample.ts";
import { parentEmbedsNoChildren as rule } from "./parent-embeds-no-children.ts";

const list = (name: string, items: unknown) => ({
  at: property("WidgetProperties", name),
  value: { type: "array", readOnly: true, items },
});

test("embedded children are reported", async () => {
  expect(await linesFound(rule, list("gears", model("Gear")))).toEqual(['"gears": {']);
});

test("their ids are not the children", async () => {
  expect(await linesFound(rule, list("gears", { type: "string" }))).toEqual([]);
});

test("private endpoint connections are embedded by design", async () => {
  expect(
    await linesFound(rule, list("privateEndpointConnections", model("Gear")), {
      at: ["paths", `${widgetPath}/privateEndpointConnections/{name}`],
      value: putOf("Gear"),
    }),
  ).toEqual([]);
});
