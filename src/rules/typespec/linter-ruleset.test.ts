import { projectWith, testCases } from "../../../test/support/typespec-tester.ts";
import { linterRuleset } from "./linter-ruleset.ts";
import { armSource, sampleConfig } from "./sample.ts";

const project = (config: string) => ({ ...projectWith(""), [sampleConfig]: config });

testCases(linterRuleset, [
  ["no linter", project("emit: []"), "emit: []"],
  [
    "a project beside `resource-manager`",
    {
      "specification/a/A.Management/main.tsp": armSource(""),
      "specification/a/A.Management/tspconfig.yaml": "emit: []",
    },
    "emit: []",
  ],
  ["a config that extends another", project("extends: ../base.yaml")],
  ["a project outside Azure's layout", { "main.tsp": armSource(""), "tspconfig.yaml": "emit: []" }],
]);
