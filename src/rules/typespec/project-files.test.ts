import { sampleWith } from "../../../test/support/rule-tester.ts";
import { projectWith, testCases } from "../../../test/support/typespec-tester.ts";
import { sampleReadme, sampleService } from "../sample.ts";
import { projectFiles } from "./project-files.ts";
import { armSource, emitterConfig, sampleConfig, sampleProject } from "./sample.ts";

const service = "@service namespace A;";
const whole = {
  ...sampleWith(),
  ...projectWith(service),
  [sampleConfig]: emitterConfig,
  [`${sampleProject}/examples/a.txt`]: "",
};

testCases(projectFiles, [
  ["a whole project", whole],
  ["a package.json", { ...whole, [`${sampleProject}/package.json`]: "{}" }, service],
  ["a project inside another", { ...whole, [`${sampleService}/tspconfig.yaml`]: "{}" }, service],
  ["no readme", { ...whole, [sampleReadme]: "# Widgets" }, service],
  ["a lone file", { "main.tsp": armSource(service) }],
]);
