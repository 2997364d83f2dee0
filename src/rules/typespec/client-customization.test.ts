import { projectWith, testCases } from "../../../test/support/typespec-tester.ts";
import { clientCustomization } from "./client-customization.ts";
import { sampleProject } from "./sample.ts";

const augment = "@@access(A, Access.internal);";

testCases(clientCustomization, [
  ["an augment in the service's file", `model A {}\n${augment}`, augment],
  ["the same in client.tsp", { ...projectWith("model A {}"), [`${sampleProject}/client.tsp`]: augment }],
  ["a name for every client, which the OpenAPI has too", '@clientName("B") model A {}'],
]);
