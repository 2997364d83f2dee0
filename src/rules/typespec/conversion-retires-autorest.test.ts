import { sampleWith } from "../../../test/support/rule-tester.ts";
import { projectWith, testCases } from "../../../test/support/typespec-tester.ts";
import { sampleReadme } from "../sample.ts";
import { conversionRetiresAutorest } from "./conversion-retires-autorest.ts";
import { emitterConfig, sampleConfig, versioned } from "./sample.ts";

const readme = (repository: string) =>
  `${sampleWith()[sampleReadme]}\n\`\`\`yaml\nswagger-to-sdk:\n  - repo: ${repository}\n\`\`\`\n`;
const conversion = (repository: string, version = "2026-01-01") => ({
  ...projectWith(versioned(`v1: "${version}"`)),
  [sampleConfig]: `${emitterConfig}  "@azure-tools/typespec-python": {}\n`,
  [sampleReadme]: readme(repository),
});

testCases(
  conversionRetiresAutorest,
  [
    [
      "an entry for a language that TypeSpec now serves",
      conversion("azure-sdk-for-python-track2"),
      "namespace Contoso.Widgets;",
    ],
    ["an entry for another", conversion("azure-powershell")],
    ["a new project that converts nothing", conversion("azure-sdk-for-python", "2027-01-01")],
  ],
  sampleWith(),
);
