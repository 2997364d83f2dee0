import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { property } from "../sample.ts";
import { patchCoversIdentity, patchCoversSku } from "./patch-covers-envelope.ts";

test("a missing sku is reported on the PATCH model", async () => {
  expect(await linesFound(patchCoversSku, { at: property("Widget", "sku"), value: {} })).toEqual(['"WidgetUpdate": {']);
});

test("an identity that is fixed at creation need not be patchable", async () => {
  expect(
    await linesFound(patchCoversIdentity, {
      at: property("Widget", "identity"),
      value: { "x-ms-mutability": ["read", "create"] },
    }),
  ).toEqual([]);
});
