import { type Static, Type } from "@sinclair/typebox";
import { Closed, Severity } from "../../contract/common.ts";
import { rowLegend } from "../../model/excerpts.ts";
import type { Rule } from "../../rules/rule.ts";
import { guidelineRule } from "../../rules/statements/guideline.ts";
import type { Subject } from "./subjects.ts";

const TextOrNull = (description: string) => Type.Union([Type.String(), Type.Null()], { description });

const essentials = {
  rule: Type.String({ description: "Its id" }),
  file: Type.String(),
  line: Type.Integer({ description: "The first that you quote" }),
  quote: Type.String({ description: "The faulty line or few lines, whole and verbatim, without numbers" }),
  message: Type.String({ description: "What is wrong; names in backticks" }),
  severity: Severity,
};
const further = {
  ruleQuote: TextOrNull("The broken words of the rule or guideline, verbatim"),
  scenario: TextOrNull("For code: concrete input, and the wrong result"),
  fix: TextOrNull("What to do"),
  replacement: TextOrNull("For a spec, if certain: the quoted lines corrected, with their indentation"),
};

export const requested = Closed({ findings: Type.Array(Closed({ ...essentials, ...further })) });
/** Its items are checked one by one, so that a bad one spoils no other. */
export const Answer = Type.Object({ findings: Type.Array(Type.Unknown()) });
export const Proposal = Type.Composite([Type.Object(essentials), Type.Partial(Type.Object(further))]);
export type Proposal = Static<typeof Proposal>;

/** One reading of a part, from one point of view. */
export interface Pass {
  name: string;
  rules: Rule[];
  instructions: string;
}

const lenses: Record<Rule["perspective"], [name: string, focus: string]> = {
  security: ["Security Skeptic", "You look for leaks, unchecked URLs and paths, and scopes that are too wide."],
  sdk: ["SDK Ergonomics", "You think of the generated client: names, types, paging, polling, discriminators."],
  operations: ["Operations", "You think of running it: errors, final states, retries, limits."],
};

const duty =
  "Report only a fault that this change introduces, and only if you are sure: most changes have none. " +
  `${rowLegend} Quote an added line, or one next to a removed line. Look up what you need with the tools. ` +
  "`blocking` is for a plain breach of a must, `warning` for a should, `suggestion` for a trade-off. " +
  "An independent critic will try to refute each finding.";

function pass(name: string, focus: string, rules: Rule[]): Pass[] {
  const statements = rules.map(({ id, statement }) => `${id}: ${statement}`).join("\n");
  const instructions = `You are the ${name} reviewer of a pull request. ${focus} ${duty}\n\nRules:\n${statements}`;
  return rules.length > 0 ? [{ name, rules, instructions }] : [];
}

export function passesFor(kind: Subject["kind"], rules: readonly Rule[]): Pass[] {
  const own = rules.filter(({ id }) => id !== guidelineRule.id);
  const team = rules.filter(({ id }) => id === guidelineRule.id);
  const expert = "Trace the changed code and its callers. Leave style alone. Give each finding a `scenario`.";
  return [
    ...(kind === "code"
      ? pass("Correctness", expert, own)
      : Object.entries(lenses).flatMap(([perspective, [name, focus]]) =>
          pass(
            name,
            `${focus} Give each finding a \`ruleQuote\`.`,
            own.filter((rule) => rule.perspective === perspective),
          ),
        )),
    ...pass("Guidelines", "You apply the team's guidelines. Give the broken sentence as `ruleQuote`.", team),
  ];
}
