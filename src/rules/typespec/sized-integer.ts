import { code } from "../../api/phrases.ts";
import { integerFormatFor } from "../schemas/integer-has-format.ts";
import { declarationRule } from "./declaration-rule.ts";
import { propertyExample } from "./sample.ts";
import { isAzure } from "./sources.ts";

export const sizedInteger = declarationRule({
  id: "TSP-SIZED-INTEGER",
  title: "An integer type states its size",
  statement: "A property is an `int32` or an `int64`, not an `integer`, for which each SDK picks its own size.",
  fix: "Use `int32` or `int64`.",
  severity: "warning",
  category: "schemas",
  heuristic: true,
  isFor: isAzure,
  excusedBy: /no-generic-numeric$/,
  example: propertyExample("toothCount?: integer;", "toothCount?: int32;"),
  judge({ kind, name, type }) {
    const item = type?.kind === "array" ? type.parts[0] : type;
    const isBare = kind === "property" && item?.kind === "reference" && item.name === "integer";
    if (!isBare) return undefined;
    return { message: `${code(name)} is an \`integer\` of no stated size.`, rewrite: [item, integerFormatFor(name)] };
  },
});
