import { isList } from "../../source/json.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

export const arrayHasItems: Rule = {
  id: "ARRAY-HAS-ITEMS",
  title: "An array says what it holds",
  statement: "Before OpenAPI 3.1, a schema with `type: array` has `items`.",
  fix: "Add `items`.",
  severity: "blocking",
  category: "validity",
  perspective: "sdk",
  profile: "any",
  lintDiff: ["ArraySchemaMustHaveItems"],
  example: [
    {
      at: property("WidgetProperties", "aliases"),
      bad: { type: "array" },
      good: { type: "array", items: { type: "string" } },
    },
  ],
  check(api, report) {
    const [spec] = api.specs;
    if (!spec || spec.dialect === "3.1") return;
    for (const schema of api.schemas) {
      const { node } = schema;
      if (node.get("type").text !== "array" || schema.get("items").exists) continue;
      // A part of a combination may leave its items to the rest.
      if (isList(node.parent?.value) && node.parent?.key !== "parameters") continue;
      if (schema.variants.length > 0) continue;
      report({
        at: node,
        deciding: schema.lacks("items"),
        because: [node.get("type"), spec.dialectNode],
        message: "This array has no `items`.",
      });
    }
  },
};
