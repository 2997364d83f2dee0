import { examplesOf, successesIn } from "../../api/examples/examples.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { sampleExample } from "../sample.ts";
import { whyNotFollowable } from "./followable-url.ts";

const spellings = new Map(["Azure-AsyncOperation", "Location"].map((name) => [name.toLowerCase(), name]));
const result = "https://management.azure.com/providers/Contoso.Widgets/operationResults/7?api-version=2026-01-01";

export const pollingHeaders: Rule = {
  id: "EX-LRO-HEADERS",
  title: "An example's polling headers can be followed",
  statement:
    "In an example of a long-running operation, `Location` and `Azure-AsyncOperation` are spelt so, and hold a URL on the service's host with its `api-version`.",
  fix: "Write the header as the service sends it.",
  severity: "warning",
  category: "documentation",
  perspective: "operations",
  profile: "arm",
  example: [
    {
      file: sampleExample("Widgets_Restart"),
      at: ["responses", "202", "headers", "Location"],
      bad: "https://example.com/status",
      good: result,
    },
  ],
  check(api, report) {
    for (const example of examplesOf(api)) {
      const { operation } = example;
      const headers = operation.longRunning.isTrue
        ? successesIn(example).flatMap((response) => response.get("headers").children())
        : [];
      for (const at of headers) {
        const spelling = spellings.get(at.key.toLowerCase());
        const why =
          spelling && (whyNotFollowable(at, operation) ?? (at.key !== spelling && `should be spelt ${code(spelling)}`));
        if (!why) continue;
        const because = [operation.longRunning, operation.spec.root.at("info", "version")];
        report({
          at,
          because,
          element: "polling",
          message: `The ${code(at.key)} header in an example of ${code(operation.label)} ${why}.`,
          operations: [operation],
        });
      }
    }
  },
};
