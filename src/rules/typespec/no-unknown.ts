import { code } from "../../api/phrases.ts";
import { declarationRule } from "./declaration-rule.ts";
import { propertyExample } from "./sample.ts";

export const noUnknown = declarationRule({
  id: "TSP-NO-UNKNOWN",
  title: "A property has a known type",
  statement:
    "No property is `unknown`, or an array of it, since neither SDKs nor Azure Policy can see into such a value.",
  fix: "Declare a model for it.",
  severity: "warning",
  category: "schemas",
  heuristic: true,
  excusedBy: /no-unknown$/,
  example: propertyExample("profile?: unknown;", "profile?: ToothProfile;"),
  judge({ kind, name, type }) {
    const item = type?.kind === "array" ? type.parts[0] : type;
    const isUnknown = kind === "property" && item?.kind === "keyword" && item.name === "unknown";
    return isUnknown ? { message: `${code(name)} can hold anything.` } : undefined;
  },
});
