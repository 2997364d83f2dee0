import { asJson, sampleWith } from "../../../test/support/rule-tester.ts";
import { projectWith, testCases } from "../../../test/support/typespec-tester.ts";
import { specIn, specOf } from "../versioning/sample.ts";
import { typeSpecRequired } from "./required.ts";
import { versioned } from "./sample.ts";

const spec = asJson(specOf("2026-06-01"));
const added = { [specIn("stable/2026-06-01")]: spec };
const project = (version: string) => projectWith(versioned(`v1: "${version}"`));

testCases(
  typeSpecRequired,
  [
    ["a new folder once", { ...added, [specIn("stable/2026-06-01", "gears.json")]: spec }, '"info": {'],
    ["a version that the project does not declare", { ...added, ...project("2026-01-01") }, '"info": {'],
    ["a version that the project declares", { ...added, ...project("2026-06-01") }],
    [
      "the emitter's mark",
      { [specIn("stable/2026-06-01")]: asJson({ swagger: "2.0", info: { "x-typespec-generated": [] } }) },
    ],
    ["a new file in an old folder", { [specIn("stable/2026-01-01", "gears.json")]: spec }],
    ["a folder outside Azure's layout", { "api/stable/2026-06-01/widgets.json": spec }],
  ],
  sampleWith(),
);
