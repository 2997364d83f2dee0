import type { Severity } from "../contract/common.ts";
import type { Finding, Site } from "../contract/finding.ts";
import type { Review } from "../contract/review.ts";

const levels: Record<Severity, string> = { blocking: "error", warning: "warning", suggestion: "note" };

const physicalLocation = ({ file, line, column, excerpt }: Site) => ({
  artifactLocation: { uri: file.split("/").map(encodeURIComponent).join("/") },
  region: { startLine: line, ...(column && { startColumn: column }), snippet: { text: excerpt } },
});

// In a SARIF message, square brackets make links and braces make placeholders.
const plain = (text: string) => ({ text: text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&") });

function resultOf(finding: Finding) {
  const { id, rule, severity, message, fix, waived, alsoAt = [] } = finding;
  return {
    ruleId: rule,
    level: levels[severity],
    message: plain(`${message} ${fix}`),
    locations: [{ physicalLocation: physicalLocation(finding) }],
    relatedLocations: alsoAt.map((site, index) => ({ id: index, physicalLocation: physicalLocation(site) })),
    partialFingerprints: { "countersign/v1": id },
    baselineState: finding.classification === "new" ? "new" : "unchanged",
    suppressions: waived ? [{ kind: "external", justification: `${waived.by}: ${waived.reason}` }] : [],
  };
}

/** SARIF 2.1.0. `rulePages` is the address of the folder of rule pages, if there is one. */
export function toSarif(review: Review, rulePages?: string): string {
  const rules = Array.from(
    new Map(review.findings.map((finding) => [finding.rule, finding])).values(),
    ({ rule, quote, category }) => ({
      id: rule,
      shortDescription: plain(quote),
      ...(rulePages && { helpUri: `${rulePages}/${encodeURIComponent(rule)}.md` }),
      properties: { tags: [category] },
    }),
  );
  const problems = [
    ...review.unreviewed.map(({ file, reason }) => `${file}: ${reason}`),
    ...review.failures.map(({ part, reason }) => `${part}: ${reason}`),
  ];
  const run = {
    tool: { driver: { name: "Countersign", rules } },
    invocations: [
      {
        executionSuccessful: problems.length === 0 && review.outcome !== "invalidated",
        toolExecutionNotifications: problems.map((problem) => ({ level: "error", message: plain(problem) })),
      },
    ],
    columnKind: "utf16CodeUnits",
    results: review.findings.map(resultOf),
  };
  return `${JSON.stringify({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] }, null, 2)}\n`;
}
