import { examplesOf } from "../../api/examples/examples.ts";
import { linesAt, mentionsOf } from "../../api/fact.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { sampleExample } from "../sample.ts";

const maxLines = 500;

export const exampleIsShort: Rule = {
  id: "EX-SIZE",
  title: "Examples are short enough to read",
  statement: `An example file has at most ${maxLines} lines.`,
  fix: "Shorten its lists, or split it into one example for each scenario.",
  severity: "warning",
  category: "documentation",
  perspective: "sdk",
  profile: "arm",
  example: [
    {
      file: sampleExample("Operations_List"),
      at: ["responses", "200", "body", "value"],
      bad: Array(maxLines).fill({}),
      good: [{}],
    },
  ],
  check(api, report) {
    for (const { operation, root } of examplesOf(api)) {
      const { lineCount } = root.document.content;
      if (root.parent || lineCount <= maxLines) continue;
      const message = `This example of ${code(operation.label)} has ${lineCount} lines.`;
      report({
        at: root,
        deciding: [linesAt(root.document, maxLines + 1), mentionsOf(root.document, "\n")],
        message,
        operations: [operation],
      });
    }
  },
};
