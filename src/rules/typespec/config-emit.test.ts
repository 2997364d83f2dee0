import { projectWith, testCases } from "../../../test/support/typespec-tester.ts";
import { configEmit } from "./config-emit.ts";
import { sampleConfig } from "./sample.ts";

const project = (config: string) => ({ ...projectWith(""), [sampleConfig]: config });

testCases(configEmit, [
  ["several emitters once", project("options: { a: {}, b: {}, c: {} }\nemit: [a]"), "emit: [a]"],
  ["a config that leaves `emit` to its caller", project("options: { a: {} }")],
]);
