import { putFields, settable } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import { routeOf, type Step } from "../../api/routes.ts";
import { travelsIn } from "../../api/visibility.ts";
import type { Json } from "../../source/json.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

const maxDepth = 3;

const nested = (...names: string[]): Json =>
  names.reduceRight<Json>((inner, name) => ({ type: "object", properties: { [name]: inner } }), { type: "string" });

/** The property names from the root down to a step. */
const namesTo = ({ name, from }: Step): string[] => [
  ...(from ? namesTo(from) : []),
  ...(name === undefined ? [] : [name]),
];

export const bagNesting: Rule = {
  id: "BAG-NESTING-DEPTH",
  title: "Settings nest at most three objects deep",
  statement:
    "Within a resource's `properties`, what a PUT sets lies at most three objects deep; deeper settings are hard to write in templates and policies.",
  fix: "Flatten the structure, or make part of it a child resource.",
  severity: "warning",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  example: [
    {
      at: property("WidgetProperties", "drive"),
      bad: nested("motor", "coil", "wire", "metal"),
      good: nested("motor", "wireMetal"),
    },
  ],
  check(api, report) {
    for (const { node, schema, step } of putFields(api)) {
      const [bag, ...names] = namesTo(step);
      // A child resource that is embedded starts a bag of its own.
      if (bag !== "properties" || names.length !== maxDepth + 1 || names.includes("properties")) continue;
      const inner = [...(schema.items ?? schema).properties.values()].find((one) => travelsIn("request", one));
      if (!inner) continue;
      report({
        at: node,
        because: [settable(step), inner.node],
        message: `${code(routeOf(step))} is an object ${maxDepth + 1} levels below \`properties\`.`,
      });
    }
  },
};
