import { isDeepStrictEqual } from "node:util";
import { wholeValueOf } from "../../api/fact.ts";
import { code, listOf } from "../../api/phrases.ts";
import { isList, type Json } from "../../source/json.ts";
import type { Rule } from "../rule.ts";
import { definition } from "../sample.ts";

const text = (value: Json | undefined) => (typeof value === "string" ? value : JSON.stringify(value));

export const defaultInEnum: Rule = {
  id: "DEFAULT-IN-ENUM",
  title: "A default is one of the allowed values",
  statement: "Where a schema has both a `default` and an `enum`, the default is one of the enum's values.",
  fix: "Use one of the enum's values, or add the default to them.",
  severity: "blocking",
  category: "validity",
  perspective: "sdk",
  profile: "any",
  lintDiff: ["DefaultInEnum"],
  example: [{ at: definition("Color", "default"), bad: "red", good: "Red" }],
  check(api, report) {
    for (const schema of api.schemas) {
      if (!schema.node.has("default")) continue;
      const [fallback, values] = [schema.node.get("default"), schema.get("enum")];
      // A null default is the common way to say that there is none.
      if (fallback.value === null || !isList(values.value) || schema.type === "array") continue;
      if (
        values.value.some((value) => isDeepStrictEqual(value, fallback.value) || text(value) === text(fallback.value))
      )
        continue;

      const meant = values.value.find((value) => text(value).toLowerCase() === text(fallback.value).toLowerCase());
      report({
        at: fallback,
        because: wholeValueOf(values),
        message: `The default ${code(text(fallback.value))} is not among ${listOf(values.value.map(text))}.`,
        ...(meant !== undefined && { edits: [{ at: fallback, value: meant }] }),
      });
    }
  },
};
