import { expect, test } from "vitest";
import { flaggedAmong } from "../../../test/support/schema-tester.ts";
import { additionalProperties as rule } from "./additional-properties.ts";

test("keys that users choose are fine, and so is forbidding other keys", async () => {
  const open = { additionalProperties: true };
  const properties = {
    limits: open,
    nodeLabels: open,
    extras: { ...open, description: "User-defined pairs." },
    secretVolume: open,
    payload: { ...open, description: "Arbitrary data for the handler." },
    closed: { additionalProperties: false },
  };
  expect(await flaggedAmong(rule, properties)).toEqual(['"additionalProperties": true']);
});
