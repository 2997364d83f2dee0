import { onceByText } from "../../contract/maps.ts";
import { type Json, type JsonObject, valueAt } from "../../source/json.ts";
import { type Keywords, shapeReader } from "./shape.ts";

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

export const officialSchema = onceByText(load);

async function load(edition: Edition): Promise<Keywords> {
  const modules = await Promise.all(sources[edition]());
  const [main = {}, ...others] = modules.map((module) => module.default as JsonObject);
  // Since 3.1 the official schema leaves models to JSON Schema's own vocabularies.
  const schemaObject = valueAt(main, "/$defs/schema");
  const read = shapeReader(({ $ref, $dynamicRef }, root) => {
    if (typeof $dynamicRef === "string") return { value: schemaObject, root: main };
    const [address, pointer = ""] = typeof $ref === "string" ? $ref.split("#") : [];
    const home = address ? others[0] : root;
    return address === undefined ? undefined : { value: valueAt(home, pointer), root: home };
  });
  const keywordsOf = (value: Json | undefined, root: Json) => read(value, root) as Keywords;
  if (schemaObject) {
    const tables = others.map((root) => keywordsOf(root, root).properties);
    keywordsOf(schemaObject, main).properties = Object.assign({}, ...tables);
  }
  return keywordsOf(main, main);
}
