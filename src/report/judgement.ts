import { count, grouped } from "../contract/count.ts";
import type { Review } from "../contract/review.ts";

/** What only a model could have judged, and none did. Plain text, with names in backticks. */
export function unjudgedLines({ unjudged }: Review): string[] {
  const { rules = [], guidelines = [], files = [] } = unjudged ?? {};
  return [
    ...(rules.length > 0 ? [`${count(rules.length, "rule")} that only a model can apply; none is configured.`] : []),
    ...guidelines.map((file) => `The guidelines in \`${file}\`.`),
    ...files.map(({ file, reason }) => `\`${file}\`: ${reason}`),
  ];
}

export const usageLines = ({ usage = [] }: Review) =>
  usage.map(
    ({ model, calls, inputTokens, outputTokens }) =>
      `\`${model}\`: ${count(calls, "request")}, ${count(inputTokens, "token")} in, ${grouped(outputTokens)} out`,
  );
