import { expect, test } from "vitest";
import { suggestedFor, testCases } from "../../../test/support/typespec-tester.ts";
import { noOperationId } from "./no-operation-id.ts";

testCases(noOperationId, [
  ["an id of its own", 'interface As {\n@operationId("Bs_Get")\nget is Read<A>;\n}', '@operationId("Bs_Get")'],
  ["a project without Azure's libraries", { "main.tsp": '@operationId("a") op get(): void;' }],
]);

test("it is removed with one click only where the names give the same id", async () => {
  const withId = (id: string) =>
    suggestedFor(noOperationId, `interface As {\n  @operationId("${id}")\n  get is Read<A>;\n}`);
  expect([await withId("As_Get"), await withId("Bs_Get")]).toEqual([[], undefined]);
});
