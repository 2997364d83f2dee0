import { examplesOf, stringsIn } from "../../api/examples/examples.ts";
import { code, listOf } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { sampleExample } from "../sample.ts";

/** What example generators write: one letter repeated, or letters at random, which soon give rare letters and a long run of consonants. */
const isFiller = (text: string) =>
  /^([a-z])\1{5,}$/.test(text) ||
  (/^[a-z]{12,}$/.test(text) && /[^aeiouy]{5}/.test(text) && /[jqxz].*[jqxz]/.test(text));

export const noFiller: Rule = {
  id: "EX-DESCRIPTIVE-VALUES",
  title: "Examples have meaningful values",
  statement:
    "An example's values look like real ones, since readers learn from them what to send; it has no generated filler.",
  fix: "Replace the filler with values that a customer might use.",
  severity: "warning",
  category: "documentation",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  example: [
    {
      file: sampleExample("Widgets_Get"),
      at: ["responses", "200", "body", "properties", "displayName"],
      bad: "aaaaaaaaaa",
      good: "Main conveyor",
    },
  ],
  check(api, report) {
    for (const example of examplesOf(api)) {
      const filler = stringsIn(example).filter(
        ({ key, text = "" }) => isFiller(text) && !/password|secret|key|token/i.test(key),
      );
      const [at] = filler;
      if (!at) continue;
      const names = listOf([
        ...new Set(filler.map(({ key, parent }) => (/^\d+$/.test(key) ? (parent?.key ?? key) : key))),
      ]);
      report({
        at,
        element: "filler",
        message: `An example of ${code(example.operation.label)} has filler in ${names}.`,
        operations: [example.operation],
      });
    }
  },
};
