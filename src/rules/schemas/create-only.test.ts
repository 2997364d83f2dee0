import { expect, test } from "vitest";
import { described, flaggedAmong } from "../../../test/support/schema-tester.ts";
import { createOnly as rule } from "./create-only.ts";

test("the mutability of what holds it counts", async () => {
  const size = described("Can only be set at creation.");
  const frame = { "x-ms-mutability": ["create", "read"], properties: { inner: size } };
  expect(await flaggedAmong(rule, { size, frame, color: described("Cannot be changed while it runs.") })).toEqual([
    "size",
  ]);
});

test("what is never returned is another rule's, unless it is a secret", async () => {
  const size = { ...described("Can only be set at creation."), "x-ms-mutability": ["update"] };
  expect(await flaggedAmong(rule, { size, pin: { ...size, "x-ms-secret": true } })).toEqual(["pin"]);
});
