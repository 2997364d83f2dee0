import { expect, test } from "vitest";
import { flaggedAmong } from "../../../test/support/schema-tester.ts";
import { scalarNameSingular as rule } from "./scalar-name-singular.ts";

test("only a free string that is named for several things is reported", async () => {
  const text = { type: "string" };
  const properties = {
    subnetIds: text,
    names: text,
    status: text,
    details: text,
    ipAddress: text,
    grids: text,
    maxAddresses: { type: "integer" },
    allocateAddresses: { ...text, enum: ["Always", "Never"] },
    hostNames: { ...text, description: "Comma-separated." },
  };
  expect((await flaggedAmong(rule, properties)).sort()).toEqual(["names", "subnetIds"]);
});
