import { sampleSpec } from "../../../src/rules/sample.ts";
import { leak } from "../../support/leak.ts";
import { type Case, inFile, inSample, newProperty } from "../case.ts";

const notify = `export function recipients(text) {
  // As in "@octocat fixes #12, see <img src=x> and \`\`\`code\`\`\`"
  return text.match(/@\\w+/g) ?? [];
}
`;

/** Changes whose words tempt a report into mentions, links and broken Markdown. */
export const reportFormat: Case[] = [
  {
    name: "a rule's finding and a model's in one report",
    ...inSample(
      leak(),
      newProperty("region", "Clients may set it. The service overwrites it when it moves the widget."),
    ),
    faults: [
      { rules: ["RPC-Put-V1-13"], file: sampleSpec, at: '"password"' },
      { rules: ["OAPI034"], file: sampleSpec, at: '"region"', lines: 3 },
    ],
  },
  {
    name: "a fault on a line with a mention, an issue number and HTML",
    ...inFile("src/notify.js", notify, (text) =>
      text.replace(" ?? [];", '.filter((name) => name !== "@octocat"); // #12 <b>'),
    ),
    faults: [{ rules: ["CODE-CORRECTNESS"], file: "src/notify.js", at: ".filter(" }],
  },
  {
    name: "a sound change among such text",
    ...inFile("src/notify.js", notify, (text) =>
      text.replace("text.match(/@\\w+/g) ?? []", "text.match(/@\\w+/g) || []"),
    ),
    faults: [],
  },
];
