import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { property, widgetPath } from "../sample.ts";

export const nextLinkConsistent: Rule = {
  id: "GRAPH-NEXT-LINK-NAME",
  title: "Lists name their next link alike",
  statement:
    "The paged operations of one API version use one `nextLinkName`, so that clients page through all of them in the same way.",
  fix: "Give the link the name that the other lists use.",
  severity: "warning",
  category: "operations",
  perspective: "sdk",
  profile: "any",
  example: [
    { at: ["paths", `${widgetPath}/gears`, "get", "x-ms-pageable", "nextLinkName"], bad: "more", good: "nextLink" },
    { at: property("GearList", "more"), bad: { type: "string", format: "uri", readOnly: true } },
  ],
  check(api, report) {
    const links = api.allOperations
      .map((operation) => ({ operation, link: operation.node.at("x-ms-pageable", "nextLinkName") }))
      .filter(({ link }) => link.text);
    const votes = new Map<string | undefined, number>();
    // Half a vote settles a tie for the usual name.
    for (const { link } of links)
      votes.set(link.text, (votes.get(link.text) ?? (link.text === "nextLink" ? 0.5 : 0)) + 1);
    const [usual] = [...votes].sort((a, b) => b[1] - a[1])[0] ?? [];
    const model = links.find(({ link }) => link.text === usual);
    for (const { operation, link } of links) {
      // A name that the response lacks is a slip, which RPC-Get-V1-13 reports.
      if (!model || link.text === usual || !operation.result?.property(link.text ?? "")) continue;
      report({
        at: link,
        because: model.link,
        operations: [operation],
        message: `${code(operation.label)} pages by ${code(link.text ?? "")}, where others, such as ${code(model.operation.label)}, page by ${code(usual ?? "")}.`,
      });
    }
  },
};
