import { expect, test } from "vitest";
import { suggestedFor, testCases } from "../../../test/support/typespec-tester.ts";
import { scalarType } from "./scalar-type.ts";

testCases(scalarType, [
  ["a URL", "model A {\nmanualUrl?: string;\n}", "manualUrl?: string;"],
  ["a relative URL", 'model A { @doc("A relative path.") manualUrl: string }'],
  ["a vault's address, which has its own rule", "model A { keyVaultUri: string }"],
]);

test("the type is replaced with one click", async () => {
  expect(await suggestedFor(scalarType, "model A {\n\tcreatedAt?: string; // When.\n}")).toEqual([
    "\tcreatedAt?: utcDateTime; // When.",
  ]);
});

test.each(['createdAt?: string = "now";', "@maxLength(30)\ncreatedAt?: string;"])(
  "%j would not compile with the other type, so nothing is suggested",
  async (property) => {
    expect(await suggestedFor(scalarType, `model A {\n${property}\n}`)).toBeUndefined();
  },
);
