import { type Field, fieldsOf, isFreeText } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

const quantity =
  /(^c|[a-z]C)ount$|^numberOf[A-Z]|In(Bytes|[KMGT]i?[Bb]|Milliseconds|Seconds|Minutes|Hours|Days)$|[a-z]Percent(age)?$/;

export const isQuantity = ({ name, says }: Pick<Field, "name" | "says">) =>
  quantity.test(name) && !/%|\bor\b|unlimited|8601|expression/i.test(says);

export const semanticType: Rule = {
  id: "SCHEMA-SEMANTIC-TYPE",
  title: "A number is not a string",
  statement:
    "A property that by its name is a count or a quantity is an integer or a number, so that clients need not parse it and Azure Policy can compare it.",
  fix: "Make it an integer or a number, with a format.",
  severity: "warning",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  example: [
    {
      at: property("GearProperties", "spareCount"),
      bad: { type: "string" },
      good: { type: "integer", format: "int32" },
    },
  ],
  check(api, report) {
    for (const field of fieldsOf(api)) {
      const { name, node, schema } = field;
      if (!isQuantity(field) || !isFreeText(field)) continue;
      report({
        at: node,
        deciding: schema.get("type"),
        because: [schema.fact("description"), schema.lacks("format"), schema.lacks("enum")],
        message: `${code(name)} is a quantity, but is declared as a string.`,
      });
    }
  },
};
