import { labelOf } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

/** 64 bits for large bounds, or for the name of something that is counted in billions. */
export const integerFormatFor = (name: string, bounds: readonly unknown[] = []) =>
  /bytes|size|ticks|timestamp|epoch|millis/i.test(name) || bounds.some((bound) => Math.abs(Number(bound)) >= 2 ** 31)
    ? "int64"
    : "int32";

export const integerHasFormat: Rule = {
  id: "INTEGER-HAS-FORMAT",
  title: "An integer states its size",
  statement:
    "An integer in a model has a `format`, `int32` or `int64`. Without one each SDK picks its own size, and large values overflow in some.",
  fix: 'Add `"format": "int32"`, or `int64` if it can pass two billion.',
  severity: "blocking",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["IntegerTypeMustHaveFormat"],
  example: [{ at: property("GearProperties", "toothCount", "format"), good: "int32" }],
  check(api, report) {
    for (const schema of api.schemas) {
      const { node } = schema;
      if (node.get("type").text !== "integer" || schema.get("format").exists || node.parent?.key === "allOf") continue;
      const bounds = ["minimum", "maximum", "default"].map((key) => schema.get(key).value);
      report({
        at: node,
        deciding: schema.lacks("format"),
        because: node.get("type"),
        edits: [{ at: node.get("format"), value: integerFormatFor(labelOf(node), bounds) }],
        message: `The integer ${code(labelOf(node))} has no \`format\`.`,
      });
    }
  },
};
