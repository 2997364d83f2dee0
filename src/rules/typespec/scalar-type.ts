import { code } from "../../api/phrases.ts";
import { formatHintOf } from "../schemas/format-detect.ts";
import { declarationRule } from "./declaration-rule.ts";
import { propertyExample } from "./sample.ts";
import { freeTextOf } from "./strings.ts";
import { isVaultAddress } from "./vault-by-id.ts";

const forStrings = ["minLength", "maxLength", "secret", "example"];
const scalars: Record<string, string> = { "date-time": "utcDateTime", uri: "url" };

export const scalarType = declarationRule({
  id: "TSP-SCALAR-TYPE",
  title: "Times and URLs have their own types",
  statement:
    "A property that by its name holds a point in time is a `utcDateTime`, and one that holds a URL is a `url`, so that SDKs give it a proper type.",
  fix: "Use `utcDateTime` or `url` in place of `string`.",
  severity: "warning",
  category: "schemas",
  heuristic: true,
  example: propertyExample("createdAt?: string;", "createdAt?: utcDateTime;"),
  judge(declaration, project) {
    const text = freeTextOf(project, declaration);
    const hint = text && formatHintOf(text);
    const scalar = hint && scalars[hint.format];
    if (!scalar || isVaultAddress(declaration, project)) return undefined;
    // A default, or a decorator that is for strings, would no longer compile.
    const rest = project.sourceOf(declaration).document.content.text.slice(text.type.end, declaration.whole.end);
    const isPlain = !rest.includes("=") && !forStrings.some((name) => project.decorator(declaration, name));
    return {
      message: `${code(text.name)} looks like ${hint.what}, but is a plain \`string\`.`,
      fix: `Make it a ${code(scalar)}.`,
      ...(isPlain && { rewrite: [text.type, scalar] }),
    };
  },
});
