import { declaredSchemas } from "../../api/declared-schemas.ts";
import { wholeValueOf } from "../../api/fact.ts";
import { labelOf } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import type { Schema } from "../../api/schema.ts";
import type { Rule } from "../rule.ts";
import { definition } from "../sample.ts";

const valuesOf = (schema: Schema) =>
  schema
    .get("enum")
    .children()
    .map(({ value }) => JSON.stringify(value).toLowerCase())
    .sort()
    .join("\n");

export const enumNameUnique: Rule = {
  id: "ENUM-NAME-UNIQUE",
  title: "One enum name means one set of values",
  statement:
    "Enums of one API version that share an `x-ms-enum` name have the same values, since an SDK makes one type of them.",
  fix: "Rename one, or make both refer to one definition.",
  severity: "blocking",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["UniqueXmsEnumName"],
  example: [{ at: definition("ProvisioningState", "x-ms-enum", "name"), bad: "Color", good: "ProvisioningState" }],
  check(api, report) {
    const named = (schemas: readonly Schema[]) =>
      schemas.filter(({ node }) => node.has("x-ms-enum") && node.has("enum"));
    const own = named(api.schemas);
    if (own.length === 0) return;
    const first = new Map<string, Schema>();
    for (const schema of [...named(declaredSchemas(api.otherSpecs)), ...own]) {
      const at = schema.node.at("x-ms-enum", "name");
      if (!at.text) continue;
      const earlier = first.get(at.text.toLowerCase());
      if (!earlier) first.set(at.text.toLowerCase(), schema);
      else if (valuesOf(earlier) !== valuesOf(schema)) {
        report({
          at,
          because: [
            earlier.node.at("x-ms-enum", "name"),
            wholeValueOf(earlier.get("enum")),
            wholeValueOf(schema.get("enum")),
          ],
          element: `x-ms-enum ${at.text.toLowerCase()}`,
          message: `${code(at.text)} also names the enum of ${code(labelOf(earlier.node))}, which has other values.`,
        });
      }
    }
  },
};
