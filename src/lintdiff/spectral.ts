import { unescape as percentDecode } from "node:querystring";
import { spectralRulesets } from "@microsoft.azure/openapi-validator-rulesets";
import { Resolver } from "@stoplight/json-ref-resolver";
import { type RuleDefinition, Ruleset, Spectral } from "@stoplight/spectral-core";
import { folderOf, joinPath } from "../source/paths.ts";
import { type Engine, type LintMessage, textForLinter } from "./engine.ts";

/** Spectral refuses a rule that has these keys of Microsoft's own. */
interface AzureRule extends RuleDefinition {
  stagingOnly?: boolean;
  rpcGuidelineCode?: string;
  disableForTypeSpecDataPlane?: boolean;
  disableForTypeSpecDataPlaneReason?: string;
}

const all: Record<string, AzureRule> = { ...spectralRulesets.azCommon.rules, ...spectralRulesets.azARM.rules };
const armRules = Object.entries(all).flatMap(([name, azureRule]) => {
  const { stagingOnly, rpcGuidelineCode, disableForTypeSpecDataPlane, disableForTypeSpecDataPlaneReason, ...rule } =
    azureRule;
  return stagingOnly || rule.severity === "off" ? [] : [[name, rule] as const];
});

const severities = new Map<string, LintMessage["severity"]>(
  armRules.map(([name, { severity }]) => [name, severity === "error" ? "error" : "warning"]),
);

export const spectralEngine: Engine = {
  severities,
  async run(documents, files, names) {
    const ruleset = new Ruleset({ rules: Object.fromEntries(armRules.filter(([name]) => names.includes(name))) });
    const messages: LintMessage[] = [];
    for (const file of files) {
      const resolve = async (ref: { path(): string }) =>
        textForLinter(documents, joinPath(folderOf(file), percentDecode(ref.path())));
      // With no reader for http or https, a remote `$ref` stays unresolved.
      const spectral = new Spectral({ resolver: new Resolver({ resolvers: { file: { resolve } } }) });
      spectral.setRuleset(ruleset);
      // Microsoft's CI gives the document no name either; with one, Spectral would report other paths.
      for (const { code, path, message } of await spectral.run(textForLinter(documents, file))) {
        const severity = severities.get(String(code));
        if (severity) messages.push({ rule: String(code), severity, file, path, message });
      }
    }
    return messages;
  },
};
