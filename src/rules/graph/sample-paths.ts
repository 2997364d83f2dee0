import type { JsonObject } from "../../source/json.ts";

/** A path item for examples, with one operation that answers 200. */
export const pathItem = (method: string, operationId: string, schema?: JsonObject): JsonObject => ({
  [method]: { operationId, responses: { 200: { description: "Done.", ...(schema && { schema }) } } },
});
