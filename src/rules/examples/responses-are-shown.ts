import { examplesOf } from "../../api/examples/examples.ts";
import { keysOf } from "../../api/fact.ts";
import { code, listOf } from "../../api/phrases.ts";
import { groupBy } from "../../contract/maps.ts";
import type { Rule } from "../rule.ts";
import { sampleExample } from "../sample.ts";

export const responsesAreShown: Rule = {
  id: "EX-COVERAGE",
  title: "Examples show every way to succeed",
  statement:
    "Between them, an operation's examples show each of its success responses, such as both phases of a long-running one.",
  fix: "Add the missing response to an example.",
  severity: "warning",
  category: "documentation",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  example: [{ file: sampleExample("Widgets_Delete"), at: ["responses", "204"], good: {} }],
  check(api, report) {
    for (const [operation, examples] of groupBy(examplesOf(api), (example) => example.operation)) {
      const listed = operation.node.get("x-ms-examples");
      const shown = examples.map(({ root }) => root.get("responses"));
      const missing = operation.successes.filter(
        (response) => !shown.some((responses) => responses.has(response.code)),
      );
      // An example that could not be read may show them.
      if (!missing[0] || examples.length < listed.children().length) continue;
      // A wrong code in the place of the missing one is one fault, which EX-PAYLOAD reports.
      const codes = shown.flatMap((responses) => responses.children().map(({ key }) => key));
      if (codes.some((status) => status.startsWith("2") && !operation.response(status))) continue;
      report({
        at: listed,
        deciding: missing.flatMap((response) => shown.map((responses) => responses.get(response.code))),
        because: [keysOf(listed), shown.map(keysOf), missing.map(({ use }) => use)],
        message: `No example of ${code(operation.label)} shows its ${listOf(missing.map((response) => response.code))} response.`,
        operations: [operation],
      });
    }
  },
};
