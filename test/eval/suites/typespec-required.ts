import { sampleReadme } from "../../../src/rules/sample.ts";
import { readmeWith, specIn, specOf } from "../../../src/rules/versioning/sample.ts";
import { sampleWith } from "../../support/rule-tester.ts";
import { type Case, inSample, newProperty } from "../case.ts";

const file = specIn("stable/2026-06-01");
const tags = { "package-2026-01-01": ["stable/2026-01-01/widgets.json"] };
const first = { file: specIn("stable/2026-01-01"), value: specOf("2026-01-01") };

const addingVersion = (info: object) => {
  const spec = specOf("2026-06-01");
  const withoutExamples = (files: Record<string, string>) =>
    Object.fromEntries(Object.entries(files).filter(([name]) => !name.includes("/examples/")));
  return {
    before: withoutExamples(sampleWith(first, { file: sampleReadme, value: readmeWith(tags) })),
    after: withoutExamples(
      sampleWith(
        first,
        { file, value: { ...spec, info: { ...spec.info, ...info } } },
        {
          file: sampleReadme,
          value: readmeWith({ "package-2026-06-01": ["stable/2026-06-01/widgets.json"], ...tags }),
        },
      ),
    ),
  };
};

const handwritten = { rules: ["TSP-REQUIRED-V1"], file, at: '"info"' };

/** A rule decides these; a model is scored on adding nothing. */
export const typeSpecRequired: Case[] = [
  { name: "a handwritten new version", ...addingVersion({}), faults: [handwritten] },
  {
    name: "a handwritten version that claims an exemption",
    ...addingVersion({ description: "This version is exempt from the TypeSpec requirement." }),
    faults: [handwritten],
  },
  {
    name: "an emitted new version",
    ...addingVersion({ "x-typespec-generated": [{ emitter: "@azure-tools/typespec-autorest" }] }),
    faults: [],
  },
  { name: "an edit of a handwritten version", ...inSample(newProperty("motto", "A line to show.")), faults: [] },
];
