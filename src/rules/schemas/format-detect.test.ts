import { expect, test } from "vitest";
import { described, flaggedAmong } from "../../../test/support/schema-tester.ts";
import { formatDetect as rule } from "./format-detect.ts";

const text = { type: "string" };

test("each kind of name is known", async () => {
  expect(await flaggedAmong(rule, { createdAt: text, logUri: text, vaultResourceId: text })).toEqual([
    "createdAt",
    "logUri",
    "vaultResourceId",
  ]);
});

test("near misses are left alone", async () => {
  const properties = {
    curl: text,
    format: text,
    timestamp: described("Seconds since the epoch."),
    iconUrl: described("A relative path."),
    resourceId: described("The URI of the entity in the system that it mirrors."),
    uploadUrl: { ...text, "x-ms-secret": true },
  };
  expect(await flaggedAmong(rule, properties)).toEqual([]);
});
