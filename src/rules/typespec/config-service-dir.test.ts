import { projectWith, testCases } from "../../../test/support/typespec-tester.ts";
import { configServiceDir } from "./config-service-dir.ts";
import { sampleConfig } from "./sample.ts";

const project = (folder: string) => ({
  ...projectWith(""),
  [sampleConfig]: `parameters: { service-dir: { default: sdk/toys } }\noptions:\n  go:\n    service-dir: "${folder}"\n`,
});

testCases(configServiceDir, [
  ["another service's", project("sdk/resourcemanager/compute"), 'service-dir: "sdk/resourcemanager/compute"'],
  ["the default's name", project("sdk/resourcemanager/toys")],
  ["a longer name", project("sdk/smart-widgets")],
  ["a variable", project("{service-dir}/go")],
]);
