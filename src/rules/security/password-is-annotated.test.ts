import { expect, test } from "vitest";
import { flaggedAmong } from "../../../test/support/schema-tester.ts";
import { passwordIsAnnotated as rule } from "./password-is-annotated.ts";

test("a password that is only sent needs the annotation; one that is returned is a leak instead", async () => {
  const returned = { type: "string", format: "password" };
  const sent = { ...returned, "x-ms-mutability": ["create"] };
  expect(await flaggedAmong(rule, { sent, returned, marked: { ...sent, "x-ms-secret": true } })).toEqual(["sent"]);
});
