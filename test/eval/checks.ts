import { isOpen } from "../../src/contract/outcome.ts";
import { lineOfQuote } from "../../src/contract/quotation.ts";
import { Review } from "../../src/contract/review.ts";
import { fits } from "../../src/contract/validate.ts";
import { hazardsIn } from "../../src/markdown/hygiene.ts";
import { toMarkdown } from "../../src/report/markdown.ts";
import { toSarif } from "../../src/report/sarif.ts";
import { toText } from "../../src/report/text.ts";
import { catalogue } from "../../src/rules/catalogue.ts";
import type { Case } from "./case.ts";

/** What must hold of every review, whatever a model says. Returns what does not. */
export function brokenChecks({ before, after, config, track }: Case, review: Review): string[] {
  const open = review.findings.filter(isOpen);
  const [text, markdown, sarif] = [toText(review), toMarkdown(review), toSarif(review)];
  const guidelines = (config?.guidelines ?? []).map((file) => before[file] ?? "");
  const checks = {
    "the review is complete": review.failures.length + review.unreviewed.length === 0,
    "it takes the right track": !track || review.track === track,
    "it fits its schema": fits(Review, JSON.parse(JSON.stringify(review))),
    "its Markdown has no mention, link or markup of the change's": hazardsIn(markdown).length === 0,
    "each finding shows its line": open.every(
      ({ file, line, excerpt }) => after[file]?.split("\n")[line - 1] === excerpt,
    ),
    "each finding quotes its rule": open.every(({ rule, quote }) => {
      const { statement = "", lesser = "" } = catalogue.find(({ id }) => id === rule) ?? {};
      return [statement, lesser, ...guidelines].some((source) => lineOfQuote(source, quote));
    }),
    "text, Markdown and SARIF have the same findings": open.every(({ id }) =>
      [text, markdown, sarif].every((report) => report.includes(id)),
    ),
  };
  return Object.entries(checks).flatMap(([name, holds]) => (holds ? [] : name));
}
