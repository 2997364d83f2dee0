import { expect, test } from "vitest";
import { flaggedAmong } from "../../../test/support/schema-tester.ts";
import { writeOnly as rule } from "./write-only.ts";

test("only what is no secret, and holds none, must be returned", async () => {
  const hidden = { type: "string", "x-ms-mutability": ["create"] };
  const properties = {
    seed: hidden,
    pin: { ...hidden, "x-ms-secret": true },
    accessToken: hidden,
    login: { ...hidden, type: "object", properties: { password: { type: "string" } } },
    region: { ...hidden, "x-ms-mutability": ["create", "read"] },
  };
  expect(await flaggedAmong(rule, properties)).toEqual(["seed"]);
});
