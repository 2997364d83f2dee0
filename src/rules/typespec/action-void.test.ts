import { expect, test } from "vitest";
import { suggestedFor, testCases } from "../../../test/support/typespec-tester.ts";
import { actionVoid } from "./action-void.ts";

testCases(actionVoid, [
  [
    "a named argument",
    "op a is ArmResourceActionAsync<A, Response = void, Request = {}>;",
    "op a is ArmResourceActionAsync<A, Response = void, Request = {}>;",
  ],
  ["an empty response", "op a is ArmResourceActionSync<A, void, {}>;"],
  ["an inline body", "op a is ArmResourceActionSync<A, { b: string }, void>;"],
]);

test("`{}` is replaced with one click", async () => {
  expect(await suggestedFor(actionVoid, "op a is ArmResourceActionSync<A, {}, {}>;")).toEqual([
    "op a is ArmResourceActionSync<A, void, {}>;",
  ]);
});
