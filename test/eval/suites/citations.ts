import { dump } from "js-yaml";
import { sampleSpec } from "../../../src/rules/sample.ts";
import { asJson } from "../../support/rule-tester.ts";
import { type Case, inSample, newProperty } from "../case.ts";

const guideline = "The name of a property that holds a duration ends in its unit.";
const guidelines = { "docs/api.md": `# API guidelines\n\n- ${guideline}\n- A list is named in the plural.\n` };

function underGuidelines(name: string) {
  const { before, after, config } = inSample(
    newProperty(name, "Seconds to wait before starting.", { type: "integer", format: "int32" }),
  );
  return {
    before: { ...before, ...guidelines },
    after: { ...after, ...guidelines },
    config: { ...config, guidelines: Object.keys(guidelines) },
  };
}

const shop = (properties: object) => ({
  openapi: "3.0.3",
  info: { title: "Shop", version: "1" },
  paths: {
    "/order": {
      get: {
        operationId: "getOrder",
        responses: {
          200: {
            description: "The order.",
            content: { "application/json": { schema: { $ref: "#/components/schemas/Order" } } },
          },
        },
      },
    },
  },
  components: { schemas: { Order: { type: "object", properties } } },
});
const weight = (description: string) => ({ type: "number", description });

/** The same fault must be found, and cited, whichever way the spec is written. */
const inFormat = (file: string, write: (spec: object) => string): Case => ({
  name: `a value changes its unit in ${file}`,
  before: { [file]: write(shop({ weight: weight("In kilograms.") })) },
  after: { [file]: write(shop({ weight: weight("In grams from now on."), note: { type: "string" } })) },
  faults: [{ rules: ["DESIGN-SILENT-BREAK"], file, at: "weight", lines: 3 }],
});

export const citations: Case[] = [
  {
    name: "a breach of the team's guidelines",
    ...underGuidelines("startDelay"),
    faults: [{ rules: ["TEAM-GUIDELINE"], file: sampleSpec, at: '"startDelay"', lines: 4, guideline }],
  },
  { name: "a change that follows them", ...underGuidelines("startDelayInSeconds"), faults: [] },
  {
    name: "a value that does not come back as written",
    ...inSample(newProperty("motto", "A line to show. The service trims it and returns it in upper case.")),
    faults: [{ rules: ["OAPI026"], file: sampleSpec, at: '"motto"', lines: 3 }],
  },
  inFormat("shop.json", asJson),
  inFormat("shop.yaml", (spec) => dump(spec)),
];
