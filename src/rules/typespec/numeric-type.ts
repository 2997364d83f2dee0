import { code } from "../../api/phrases.ts";
import { isQuantity } from "../schemas/semantic-type.ts";
import { declarationRule } from "./declaration-rule.ts";
import { propertyExample } from "./sample.ts";
import { freeTextOf } from "./strings.ts";

export const numericType = declarationRule({
  id: "TSP-NUMERIC-TYPE",
  title: "A number is not a `string`",
  statement:
    "A property that by its name is a count or a quantity has a numeric type, so that clients need not parse it.",
  fix: "Use `int32`, `int64` or `float64`.",
  severity: "warning",
  category: "schemas",
  heuristic: true,
  example: propertyExample("toothCount?: string;", "toothCount?: int32;"),
  judge(declaration, project) {
    const text = freeTextOf(project, declaration);
    return text && isQuantity(text) ? { message: `${code(text.name)} is a quantity, but is a \`string\`.` } : undefined;
  },
});
