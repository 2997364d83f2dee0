import { expect, test } from "vitest";
import { operationAt, remarksOf } from "../../../test/support/path-tester.ts";
import { providerPath } from "../sample.ts";
import { parentHasGet as rule } from "./parent-has-get.ts";

const rack = `${providerPath}/racks/{rackName}`;
const slot = operationAt(`${rack}/slots/{slotName}`, "put");

test("an unreadable parent is one finding, however many children it has", async () => {
  const others = [operationAt(`${rack}/shelves/{shelfName}`, "put"), operationAt(`${rack}/unlock`, "post")];
  expect(await remarksOf(rule, slot, ...others)).toEqual([expect.stringMatching(/^"put": .*`Contoso.Widgets\/racks`/)]);
});

test.each(["get", "put", "delete"])("a parent with a %s is fine, or another rule’s to report", async (method) => {
  expect(await remarksOf(rule, slot, operationAt(rack, method))).toEqual([]);
});
