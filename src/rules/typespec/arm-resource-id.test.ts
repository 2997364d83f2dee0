import { expect, test } from "vitest";
import { reviewFiles } from "../../../test/support/rule-tester.ts";
import { projectWith, testCases } from "../../../test/support/typespec-tester.ts";
import { armResourceId } from "./arm-resource-id.ts";
import { sampleProject } from "./sample.ts";

testCases(armResourceId, [
  ["an id by its description", "model A {\n/** The ARM resource id of it. */\nhostId: string;\n}", "hostId: string;"],
  ["a GUID", "model A { /** A GUID. */ resourceId: string }"],
  ["a string with a format", 'model A { @format("arm-id") subnetId: string }'],
  ["a project without Azure's libraries", { "main.tsp": "model A { subnetId: string }" }],
]);

test("`profile: openapi` turns it off", async () => {
  const after = projectWith("model A { subnetId: string }");
  expect((await reviewFiles({ after, rules: [armResourceId], config: { profile: "openapi" } })).findings).toEqual([]);
});

test("a declaration that moves to another file keeps its fault as existing", async () => {
  const fault = "model A {\n  subnetId: string;\n}";
  const after = { ...projectWith('import "./a.tsp";'), [`${sampleProject}/a.tsp`]: fault };
  const { findings } = await reviewFiles({ before: projectWith(fault), after, rules: [armResourceId] });
  expect(findings.map(({ classification }) => classification)).toEqual(["existing"]);
});
