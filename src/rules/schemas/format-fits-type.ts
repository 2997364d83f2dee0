import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

const formatsByType: Record<string, string> = {
  integer: "int8 int16 int32 int64 uint8 uint16 uint32 uint64 unixtime duration",
  number: "float double decimal decimal128 int32 int64 unixtime duration",
  string: `byte binary date date-time time duration password char date-time-rfc1123 date-time-rfc7231 uuid base64url url uri
    uri-reference uri-template odata-query certificate email hostname ipv4 ipv6 regex json-pointer relative-json-pointer arm-id
    int64 decimal file`,
  boolean: "",
};

const typesFor = (format: string) =>
  Object.keys(formatsByType).filter((type) => formatsByType[type]?.split(/\s+/).includes(format));

export const formatFitsType: Rule = {
  id: "FORMAT-FITS-TYPE",
  title: "A format is a known one for its type",
  statement:
    "The `format` of a string, number or boolean is one that Azure's SDK generators know for that type; they ignore any other.",
  fix: "Use a known format for this type, or remove it.",
  severity: "warning",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["ValidFormats", "SchemaTypeAndFormat"],
  example: [{ at: property("GearProperties", "toothCount", "format"), bad: "date-time", good: "int32" }],
  check(api, report) {
    for (const schema of api.schemas) {
      if (!schema.node.has("format")) continue;
      const [at, { type = "" }] = [schema.node.get("format"), schema];
      const fitting = typesFor(at.text ?? "");
      if (!at.text || !Object.hasOwn(formatsByType, type) || fitting.includes(type)) continue;
      report({
        at,
        because: schema.get("type"),
        message: fitting[0]
          ? `${code(at.text)} is a format of ${code(fitting[0])}, not of ${code(type)}.`
          : `${code(at.text)} is not a known format.`,
      });
    }
  },
};
