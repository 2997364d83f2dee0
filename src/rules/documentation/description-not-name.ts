import { code } from "../../api/phrases.ts";
import { isCommonType } from "../operations/kinds.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { describedIn } from "./described.ts";

const lettersOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");

export const descriptionNotName: Rule = {
  id: "DESCRIPTION-NOT-NAME",
  title: "A description says more than the name",
  statement: "A description is not just the name of what it describes.",
  fix: "Say what it is for, and which values it takes.",
  severity: "warning",
  category: "documentation",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["DescriptionMustNotBeNodeName"],
  example: [
    {
      at: property("GearProperties", "toothCount", "description"),
      bad: "Tooth count.",
      good: "How many teeth it has.",
    },
  ],
  check(api, report) {
    for (const { kind, name, node, texts } of describedIn(api)) {
      const [at] = texts;
      if (at?.key !== "description" || isCommonType(at) || !at.text || at.text.length > name.length * 2) continue;
      if (lettersOf(at.text) === lettersOf(name))
        report({ at, because: node, message: `The description of the ${kind} ${code(name)} only repeats its name.` });
    }
  },
};
