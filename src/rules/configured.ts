import type { RuleStatement } from "../contract/catalogue.ts";
import type { Config } from "../contract/config.ts";
import { catalogue } from "./catalogue.ts";
import type { Rule } from "./rule.ts";
import { guidelineRule } from "./statements/guideline.ts";

/** The rules that are on, at the severities that `config` gives them. */
export function configuredRules(config: Config, rules: readonly Rule[] = catalogue): Rule[] {
  return rules.flatMap((rule) => {
    if (rule.profile === "arm" && config.profile === "openapi") return [];
    const severity = config.rules?.[rule.id] ?? rule.severity;
    return severity === "off" ? [] : [severity === rule.severity ? rule : { ...rule, severity }];
  });
}

export const isMechanical = (rule: Rule) => !!(rule.check ?? rule.checkFiles ?? rule.compare ?? rule.checkChange);

export const statementOf = (rule: Rule): RuleStatement => ({
  id: rule.id,
  statement: rule.statement,
  severity: rule.severity,
  ...(rule.lesser && { lesser: rule.lesser }),
  needsJudgement: !!rule.heuristic || !isMechanical(rule),
  breaking: !!rule.breaking,
  aboutChange: !!(rule.compare ?? rule.checkChange) && !rule.check && !rule.checkFiles,
});

/** The catalogue as the critic gets it. */
export const statementsOf = (config: Config, rules: readonly Rule[] = catalogue): RuleStatement[] =>
  configuredRules(config, rules).map((rule) => ({
    ...statementOf(rule),
    ...(rule.id === guidelineRule.id && { quotesFrom: config.guidelines ?? [] }),
  }));
