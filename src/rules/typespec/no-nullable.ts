import { code } from "../../api/phrases.ts";
import { declarationRule } from "./declaration-rule.ts";
import { propertyExample } from "./sample.ts";

export const noNullable = declarationRule({
  id: "TSP-NO-NULLABLE",
  title: "No new property is nullable",
  statement:
    "A property does not gain `| null`. An optional property says the same, and in a PATCH `null` means removal.",
  fix: "Remove `| null` and make the property optional, unless the service has always returned `null` for it.",
  severity: "warning",
  category: "schemas",
  heuristic: true,
  excusedBy: /no-nullable$/,
  example: propertyExample("label: string | null;", "label?: string;"),
  judge({ kind, name, type }) {
    const isNullable =
      type?.kind === "union" && type.parts.some((part) => part.kind === "reference" && part.name === "null");
    return kind === "property" && isNullable ? { message: `${code(name)} can be \`null\`.` } : undefined;
  },
});
