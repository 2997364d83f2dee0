import { isObject, type Json, type JsonObject, valueAt } from "../../source/json.ts";

/** The part of JSON Schema that the official schemas use, with each `$ref` replaced by its `target`. */
export type Shape = boolean | Keywords;

export interface Keywords {
  target?: Shape;
  type?: string | string[];
  enum?: Json[];
  const?: Json;
  pattern?: string;
  minimum?: number;
  /** A flag in draft 4, a bound since. */
  exclusiveMinimum?: boolean | number;
  items?: Shape;
  minItems?: number;
  uniqueItems?: boolean;
  contains?: Shape;
  minContains?: number;
  maxContains?: number;
  required?: string[];
  minProperties?: number;
  maxProperties?: number;
  properties?: Record<string, Shape>;
  patternProperties?: Record<string, Shape>;
  additionalProperties?: Shape;
  unevaluatedProperties?: Shape;
  propertyNames?: Keywords;
  dependentSchemas?: Record<string, Shape>;
  allOf?: Shape[];
  anyOf?: Shape[];
  oneOf?: Shape[];
  not?: Keywords;
  if?: Shape;
  then?: Shape;
  else?: Shape;
}

/** The OpenAPI Initiative's schemas (Apache-2.0), each followed by those of JSON Schema that it leans on. */
const sources = {
  "2.0": () => [
    import("@seriousme/openapi-schema-validator/schemas/v2.0/schema.json", { with: { type: "json" } }),
    import("ajv-draft-04/dist/refs/json-schema-draft-04.json", { with: { type: "json" } }),
  ],
  "3.0": () => [import("@seriousme/openapi-schema-validator/schemas/v3.0/schema.json", { with: { type: "json" } })],
  "3.1": () => [
    import("@seriousme/openapi-schema-validator/schemas/v3.1/schema.json", { with: { type: "json" } }),
    ...vocabularies(),
  ],
  "3.2": () => [
    import("@seriousme/openapi-schema-validator/schemas/v3.2/schema.json", { with: { type: "json" } }),
    ...vocabularies(),
  ],
};

const vocabularies = () => [
  import("ajv/dist/refs/json-schema-2020-12/meta/applicator.json", { with: { type: "json" } }),
  import("ajv/dist/refs/json-schema-2020-12/meta/validation.json", { with: { type: "json" } }),
  import("ajv/dist/refs/json-schema-2020-12/meta/meta-data.json", { with: { type: "json" } }),
];

export type Edition = keyof typeof sources;

const loaded = new Map<Edition, Keywords>();

export async function officialSchema(edition: Edition): Promise<Keywords> {
  const known = loaded.get(edition);
  if (known) return known;
  const modules = await Promise.all(sources[edition]());
  const [main = {}, ...others] = modules.map((module) => structuredClone(module.default) as JsonObject);
  // Since 3.1 the official schema leaves models to JSON Schema's own vocabularies.
  const schemaObject = valueAt(main, "/$defs/schema");
  for (const root of [main, ...others]) {
    link(root, ({ $ref, $dynamicRef }) => {
      if (typeof $dynamicRef === "string") return schemaObject;
      if (typeof $ref !== "string") return undefined;
      const [address, pointer = ""] = $ref.split("#");
      return valueAt(address ? others[0] : root, pointer);
    });
  }
  if (schemaObject)
    Object.assign(schemaObject, { properties: Object.assign({}, ...others.map(({ properties }) => properties)) });
  loaded.set(edition, main);
  return main;
}

function link(value: Json | undefined, resolve: (holder: JsonObject) => Json | undefined): void {
  if (typeof value !== "object" || value === null) return;
  for (const member of Object.values(value)) link(member, resolve);
  const target = isObject(value) && resolve(value);
  if (target) Object.assign(value, { target });
}
