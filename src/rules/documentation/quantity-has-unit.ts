import { keysOf } from "../../api/fact.ts";
import { fieldsOf } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import { wordsOf } from "../../api/secret-names.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

const measured =
  /(^| )(timeout|duration|interval|delay|ttl|retention|latency|memory|bandwidth|(disk|file|storage|memory) size)$/;
const unit =
  /\b(\w*seconds?|secs?|ms|minutes?|mins?|hours?|days?|weeks?|months?|years?|\w*bytes?|\w*bits?|[kmgt]i?b(ps)?|percent\w*|ticks|number of)\b|%/i;
const timeout = (description: string) => ({ type: "integer", format: "int32", description });

export const quantityHasUnit: Rule = {
  id: "QUANTITY-HAS-UNIT",
  title: "A quantity names its unit",
  statement: "A number that measures time or size gives its unit, in its name or its description.",
  fix: "Put the unit in the name, as in `timeoutInSeconds`, or in the description.",
  severity: "warning",
  category: "documentation",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  example: [
    {
      at: property("WidgetProperties", "timeout"),
      bad: timeout("How long to wait."),
      good: timeout("How long to wait, in seconds."),
    },
  ],
  check(api, report) {
    for (const { name, node, type, schema, says } of fieldsOf(api)) {
      if (type !== "integer" && type !== "number") continue;
      const phrase = wordsOf(name).join(" ");
      if (!measured.test(phrase) || unit.test(`${phrase} ${says.replace(/\d/g, " ")}`)) continue;
      // Beside a `unit` or a `frequency`, it is a multiple of that.
      if (node.parent?.children().some(({ key }) => /unit|frequency/i.test(key))) continue;
      report({
        at: node,
        deciding: schema.fact("description"),
        because: [schema.get("type"), node.parent && keysOf(node.parent)],
        message: `Neither the name nor the description of ${code(name)} gives its unit.`,
      });
    }
  },
};
