import { examplesOf, successesIn } from "../../api/examples/examples.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { sampleExample } from "../sample.ts";
import { whyNotFollowable } from "./followable-url.ts";

const nextPage =
  "https://management.azure.com/providers/Contoso.Widgets/operations?api-version=2026-01-01&$skipToken=2";

export const nextLinkIsFollowable: Rule = {
  id: "EX-PAGINATION",
  title: "An example's next page can be fetched",
  statement:
    "A `nextLink` in an example is a URL on the service's host with its `api-version`; the last page has none.",
  fix: "Write the URL of the next page, or leave the link out.",
  severity: "warning",
  category: "documentation",
  perspective: "sdk",
  profile: "arm",
  example: [
    {
      file: sampleExample("Operations_List"),
      at: ["responses", "200", "body", "nextLink"],
      bad: "https://example.com/next",
      good: nextPage,
    },
  ],
  check(api, report) {
    for (const example of examplesOf(api)) {
      const { operation } = example;
      const name = operation.node.at("x-ms-pageable", "nextLinkName");
      for (const response of name.text ? successesIn(example) : []) {
        const at = response.at("body", name.text ?? "");
        const why = at.text === undefined ? undefined : whyNotFollowable(at, operation);
        if (!why) continue;
        const because = [name, operation.spec.root.at("info", "version")];
        report({
          at,
          because,
          message: `The ${code(at.key)} in an example of ${code(operation.label)} ${why}.`,
          operations: [operation],
        });
      }
    }
  },
};
