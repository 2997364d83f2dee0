import { isDeepStrictEqual } from "node:util";
import { refAt } from "../../api/fact.ts";
import { labelOf } from "../../api/fields.ts";
import { code, listOf } from "../../api/phrases.ts";
import { Schema } from "../../api/schema.ts";
import { Spec } from "../../api/spec.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

/** Tools honour annotations beside a `$ref`, such as `description` and `readOnly`, but not these. */
const constraints = [
  "type",
  "format",
  "enum",
  "pattern",
  "minimum",
  "maximum",
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
  "items",
  "properties",
  "required",
  "allOf",
];

export const refSiblings: Rule = {
  id: "SCHEMA-REF-SIBLINGS",
  title: "No constraint stands beside a reference",
  statement:
    "Before OpenAPI 3.1, a schema with a `$ref` adds no constraint of its own, since everything beside the `$ref` is ignored.",
  fix: "Move the constraint into the model, or wrap the `$ref` in an `allOf`.",
  severity: "warning",
  category: "schemas",
  perspective: "sdk",
  profile: "any",
  example: [{ at: property("WidgetProperties", "color", "maxLength"), bad: 5 }],
  check(api, report) {
    const [spec] = api.specs;
    if (!spec || spec.dialect === "3.1") return;
    for (const { node } of api.schemas) {
      const own = node.ref === undefined ? [] : constraints.filter((key) => node.has(key));
      const target = own.length > 0 && !Spec.of(node.document)?.isGenerated && node.follow();
      if (!target) continue;
      const schema = new Schema(target);
      const isRestated = (key: string) =>
        isDeepStrictEqual(node.get(key).value, schema.get(key).value ?? (key === "type" ? "object" : undefined));
      const ignored = own.filter((key) => !isRestated(key));
      if (!ignored[0]) continue;
      report({
        at: node.get(ignored[0]),
        because: [refAt(node), ignored.map((key) => schema.fact(key)), spec.dialectNode],
        message: `Beside the \`$ref\` of ${code(labelOf(node))}, ${listOf(ignored)} ${ignored.length > 1 ? "are" : "is"} ignored.`,
      });
    }
  },
};
