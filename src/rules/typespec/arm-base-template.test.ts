import { testCases } from "../../../test/support/typespec-tester.ts";
import { armBaseTemplate } from "./arm-base-template.ts";
import { armSource } from "./sample.ts";

const custom = "@Legacy.customAzureResource\nmodel A {}";

testCases(armBaseTemplate, [
  ["a custom resource", custom, "@Legacy.customAzureResource"],
  ["a project outside Azure's layout", { "main.tsp": armSource(custom) }],
]);
