import { resolve, type Schema } from "./description.ts";

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The one plain schema that describes `value`: references followed, `allOf` merged, the best alternative chosen. */
function schemaFor(given: Schema, value: unknown): Schema {
  const { allOf = [], anyOf, oneOf, ...own } = resolve(given);
  const kind = Array.isArray(value) ? "array" : typeof value;
  const [best] = (anyOf ?? oneOf ?? [])
    .map((option) => schemaFor(option, value))
    .filter((option) => value === undefined || (option.type ?? kind) === kind)
    .sort((a, b) => undeclared(a, value).length - undeclared(b, value).length);
  const parts: Schema[] = [...allOf.map((part) => schemaFor(part, value)), ...(best ? [best] : []), own];
  const properties = parts.flatMap((part) => Object.entries(part.properties ?? {}));
  return Object.assign({}, ...parts, properties.length > 0 && { properties: Object.fromEntries(properties) }, {
    required: parts.flatMap((part) => part.required ?? []),
  });
}

/** Paths of the fields that the schema does not know. GitHub ignores such a field, so a misspelt one fails silently. */
export function undeclared(given: Schema, value: unknown, path = ""): string[] {
  const { items, properties, additionalProperties, required } = schemaFor(given, value);
  if (Array.isArray(value)) return items ? value.flatMap((item, at) => undeclared(items, item, `${path}/${at}`)) : [];
  if (!isRecord(value) || !properties) return [];
  return Object.entries(value).flatMap(([key, child]) => {
    if (properties[key]) return undeclared(properties[key], child, `${path}/${key}`);
    return additionalProperties || required?.includes(key) || child === undefined ? [] : [`${path}/${key}`];
  });
}

const BLANK_TEXT: Record<string, string> = {
  uri: "https://github.invalid/",
  "date-time": "2020-01-01T00:00:00Z",
  email: "nobody@example.com",
};

/** Adds a blank for each required field that `value` lacks, so that the fake spells out only what it models. */
export function withBlanks(given: Schema, value: unknown): unknown {
  const schema = schemaFor(given, value);
  const { items, properties = {}, required = [] } = schema;
  if (value === undefined) return blank(schema);
  if (Array.isArray(value)) return value.map((item) => withBlanks(items ?? {}, item));
  if (!isRecord(value)) return value;
  const keys = new Set([...Object.keys(value).filter((key) => value[key] !== undefined), ...required]);
  return Object.fromEntries([...keys].map((key) => [key, withBlanks(properties[key] ?? {}, value[key])]));
}

function blank(schema: Schema): unknown {
  if (schema.nullable) return null;
  if (schema.enum) return schema.enum[0];
  if (schema.type === "object") return withBlanks(schema, {});
  const byType = { string: BLANK_TEXT[schema.format ?? ""] ?? "", integer: 0, number: 0, boolean: false, array: [] };
  return byType[schema.type as keyof typeof byType] ?? null;
}
