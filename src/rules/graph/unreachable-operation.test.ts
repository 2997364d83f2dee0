import { expect, test } from "vitest";
import { operationAt, remarksOf } from "../../../test/support/path-tester.ts";
import { providerPath, widgetPath } from "../sample.ts";
import { unreachableOperation as rule } from "./unreachable-operation.ts";

test.each([`${providerPath}/racks/{rack}/stop`, `${widgetPath}/gear/{gear}/spin`])(
  "an action on an undeclared or misspelt type is reported: %s",
  async (path) => {
    expect(await remarksOf(rule, operationAt(path, "post"))).toEqual([expect.stringMatching(/^"post": /)]);
  },
);

test.each([
  `${providerPath}/checkNameAvailability`,
  `${providerPath}/locations/{location}/checkQuota`,
  `${providerPath}/settings/default/reset`,
  `${widgetPath}/containers/{container}/exec`,
])("the provider, a location, a fixed name and a part of a resource need no declaring: %s", async (path) => {
  expect(await remarksOf(rule, operationAt(path, "post"))).toEqual([]);
});
