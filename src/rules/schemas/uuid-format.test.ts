import { expect, test } from "vitest";
import { flaggedAmong } from "../../../test/support/schema-tester.ts";
import { uuidFormat as rule } from "./uuid-format.ts";

test("Entra's identifiers and subscriptions are GUIDs by nature", async () => {
  const guid = { type: "string", format: "uuid" };
  expect(
    await flaggedAmong(rule, { batchId: guid, tenantId: guid, ownerObjectId: guid, subscriptionId: guid }),
  ).toEqual(["batchId"]);
});
