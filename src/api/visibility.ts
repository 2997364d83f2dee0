import { isList } from "../source/json.ts";
import type { Schema } from "./schema.ts";

export type Direction = "request" | "response";

/** `x-ms-mutability`, if the property states it. */
export function mutabilityOf(property: Schema): readonly unknown[] | undefined {
  const { value } = property.get("x-ms-mutability");
  return isList(value) ? value : undefined;
}

/** Whether a property can appear in a request, or in a response. */
export function travelsIn(direction: Direction, property: Schema): boolean {
  const mutability = mutabilityOf(property);
  if (direction === "response") return !property.is("writeOnly") && (mutability?.includes("read") ?? true);
  return !property.is("readOnly") && (mutability?.some((phase) => phase !== "read") ?? true);
}

/** Whether a client can change a property after creation. */
export const isUpdatable = (property: Schema) =>
  !property.is("readOnly") && (mutabilityOf(property)?.includes("update") ?? true);
