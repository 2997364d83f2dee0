import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { describedIn } from "./described.ts";

const counterparts = {
  operation: "OperationSummaryOrDescription",
  parameter: "ParameterDescription",
  model: "SchemaDescriptionOrTitle",
  property: "SchemaDescriptionOrTitle",
};

export const descriptionPresent: Rule = {
  id: "DESCRIPTION-PRESENT",
  title: "Everything is described",
  statement:
    "Every operation, parameter, model and property has a description, which becomes its entry in the reference docs and in SDKs.",
  fix: "Add a `description` that says what it is for.",
  severity: "warning",
  category: "documentation",
  perspective: "sdk",
  profile: "arm",
  lintDiff: [...new Set(Object.values(counterparts))],
  example: [{ at: property("GearProperties", "toothCount", "description"), good: "How many teeth it has." }],
  check(api, report) {
    for (const { kind, name, node, texts, silence } of describedIn(api)) {
      if (texts.some(({ text }) => text?.trim() !== "")) continue;
      // Describing the model would describe this too.
      if (kind === "property" && node.follow()?.document === node.document) continue;
      report({
        at: node,
        deciding: silence(),
        lintDiff: [counterparts[kind]],
        message: `The ${kind} ${code(name)} has no description.`,
      });
    }
  },
};
