import type { ExampleEdit } from "../rule.ts";
import { sampleReadme } from "../sample.ts";

export const fenced = (yaml: string, tag?: string) => `\`\`\`yaml${tag ? ` $(tag) == '${tag}'` : ""}\n${yaml}\`\`\`\n`;

/** The sample's readme, with these entries under `suppressions:`. */
export function readmeWith(...entries: Record<string, string>[]): string {
  const lines = entries.flatMap((entry) =>
    Object.entries(entry).map(([key, value], index) => `  ${index === 0 ? "-" : " "} ${key}: ${value}\n`),
  );
  const inputs = "input-file:\n  - Contoso.Widgets/stable/2026-01-01/widgets.json\n";
  return fenced(inputs + (lines.length > 0 ? `suppressions:\n${lines.join("")}` : ""));
}

export const soundEntry = {
  code: "AvoidAdditionalProperties",
  from: "widgets.json",
  where: "$.definitions.WidgetProperties.properties.labels",
  reason: "The keys are label names that customers choose.",
};

export const readmeExample = (bad: Record<string, string>, good?: Record<string, string>): ExampleEdit[] => [
  { file: sampleReadme, bad: readmeWith(bad), good: good ? readmeWith(good) : readmeWith() },
];
