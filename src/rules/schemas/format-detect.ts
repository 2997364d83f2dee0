import { type Field, fieldsOf, isFreeText } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import { isMarkedSecret } from "../../api/secret-names.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

interface Hint {
  format: string;
  what: string;
  fits(field: Pick<Field, "name" | "says">): boolean;
}

const hints: Hint[] = [
  {
    format: "date-time",
    what: "a point in time",
    fits: ({ name, says }) =>
      /(^t|T)imestamp$|DateTime$|TimeUtc$|^(created|updated|modified|deleted|expires|lastModified)(At|On|Time)$|^(creation|expiration|expiry)Time$/.test(
        name,
      ) && !/unix|epoch|rfc ?1123|seconds|hh:mm/i.test(says),
  },
  {
    format: "uri",
    what: "a URL",
    fits: ({ name, says }) =>
      /(^u|U)r[il]$|UR[IL]$/.test(name) && !/relative|template|path|pattern|resource id/i.test(says),
  },
  {
    format: "arm-id",
    what: "a resource id",
    fits: ({ name, says }) =>
      /[a-z](Resource|Arm)I[dD]$|^(resource|subnet)Id$/.test(name)
        ? !/guid|cosmos|application|audience|external|\bur[il]\b/i.test(says)
        : /Id$/.test(name) && /^(the )?(ARM|Azure|fully qualified) resource id\b/i.test(says),
  },
];

export const formatHintOf = (field: Pick<Field, "name" | "says">) => hints.find(({ fits }) => fits(field));

export const formatDetect: Rule = {
  id: "SCHEMA-FORMAT-DETECT",
  title: "Times, URLs and resource ids have a format",
  statement:
    "A string that by its name holds a point in time, a URL or a resource id has the format `date-time`, `uri` or `arm-id`, so that SDKs give it a proper type.",
  fix: "Add the format.",
  severity: "warning",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  example: [
    { at: property("WidgetProperties", "manualUrl"), bad: { type: "string" }, good: { type: "string", format: "uri" } },
  ],
  check(api, report) {
    for (const field of fieldsOf(api)) {
      const hint = field.type === "string" && formatHintOf(field);
      if (!hint || !isFreeText(field) || field.schema.get("pattern").exists) continue;
      // A secret has to stay a plain string.
      if (isMarkedSecret(field.schema)) continue;
      report({
        at: field.node,
        deciding: field.schema.lacks("format"),
        because: [field.schema.get("type"), field.schema.fact("pattern"), field.schema.fact("description")],
        message: `${code(field.name)} looks like ${hint.what}, but has no format.`,
        // Beside a `$ref` a format is ignored.
        ...(!field.node.ref && { edits: [{ at: field.node.get("format"), value: hint.format }] }),
        fix: `Add \`"format": "${hint.format}"\`.`,
      });
    }
  },
};
