import { linesAt } from "../../api/fact.ts";
import { nodeAt } from "../../api/node-at.ts";
import { code } from "../../api/phrases.ts";
import { whereOf } from "../../source/suppressions-where.ts";
import type { Rule } from "../rule.ts";
import { property, sampleReadme } from "../sample.ts";
import { droppedBy } from "./dropped.ts";
import { suppressionRule } from "./entries.ts";
import { readmeWith, soundEntry } from "./sample.ts";

const labels = { type: "object", additionalProperties: { type: "string" } };

export const droppedIsFixed: Rule = {
  id: "SUPPRESS-DROPPED",
  title: "A suppression goes only with its violation",
  statement:
    "When a readme's suppression is removed, or not repeated in a new tag, LintDiff no longer reports its rule at that place in the OpenAPI.",
  fix: "Fix the violation, or put the suppression back.",
  severity: "blocking",
  lesser:
    "When a blanket suppression is narrowed, or one of a rule that only warns is removed, what it hid should be fixed.",
  ...suppressionRule,
  example: [
    { file: sampleReadme, bad: readmeWith(), good: readmeWith(soundEntry) },
    { at: property("WidgetProperties", "labels"), bad: labels, good: labels },
  ],
  async checkChange(change, report) {
    for (const { suppression, isNarrowed, violations } of await droppedBy(change)) {
      const { document: readme, firstLine, lastLine, tag } = suppression;
      for (const { rule, severity, file, path, message } of violations) {
        const document = change.head.get(file);
        if (!document) continue;
        report({
          at: nodeAt(document, path).nearest(),
          because: linesAt(readme, firstLine, lastLine),
          detail: rule,
          message: `${code(rule)} is no longer suppressed${tag ? ` in ${code(tag)}` : ""}, but LintDiff still reports it at ${code(whereOf(path))}: ${message}`,
          // To narrow a blanket suppression is right, even where it uncovers something.
          ...((severity === "warning" || isNarrowed) && { lesser: true }),
        });
      }
    }
  },
};
