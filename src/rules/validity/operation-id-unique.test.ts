import { expect, test } from "vitest";
import { findingsIn, plainSpec } from "../../../test/support/schema-tester.ts";
import { operationIdUnique as rule } from "./operation-id-unique.ts";

test("the second use of an id is reported; ids that differ in case, or are missing, are not", async () => {
  const paths = {
    "/a": { get: { operationId: "read" }, put: {} },
    "/b": { get: { operationId: "Read" }, put: {} },
    "/c": { get: { operationId: "read" } },
  };
  expect((await findingsIn(rule, plainSpec({ paths }))).map(({ pointer }) => pointer)).toEqual([
    "/paths/~1c/get/operationId",
  ]);
});
