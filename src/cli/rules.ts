import { InputError } from "../contract/errors.ts";
import { markdownStyle, methodOf, ruleIndex, rulePage, textStyle } from "../report/rule-pages.ts";
import { catalogue } from "../rules/catalogue.ts";
import type { Rule } from "../rules/rule.ts";
import { unknownRule } from "../rules/unknown-rule.ts";

const dataOf = (rule: Rule) => {
  const { id, title, statement, fix, severity, category, perspective, profile, lintDiff = [], example = [] } = rule;
  return {
    id,
    title,
    statement,
    fix,
    severity,
    category,
    perspective,
    profile,
    foundBy: methodOf(rule),
    breaking: !!rule.breaking,
    lintDiff,
    example,
  };
};

export default async function rules(
  id: string | undefined,
  { format }: { format: "text" | "json" | "markdown" },
): Promise<number> {
  const rule = catalogue.find((one) => one.id.toLowerCase() === id?.toLowerCase());
  if (id !== undefined && !rule) throw new InputError(unknownRule(id));
  if (format === "json")
    process.stdout.write(`${JSON.stringify(rule ? dataOf(rule) : catalogue.map(dataOf), null, 2)}\n`);
  else {
    const style = format === "text" ? textStyle : markdownStyle;
    process.stdout.write(rule ? rulePage(rule, style) : ruleIndex(catalogue, style));
  }
  return 0;
}
