import type { Node } from "../../api/node.ts";
import { onceByText } from "../../contract/maps.ts";
import { isList, isObject, type Json } from "../../source/json.ts";
import type { Misfit } from "./misfit.ts";
import type { Keywords } from "./shape.ts";

const expressionOf = onceByText((pattern) => new RegExp(pattern));

export const matchesPattern = (pattern: string, text: string) => expressionOf(pattern).test(text);

function hasType(value: Json | undefined, type: string): boolean {
  if (type === "object") return isObject(value);
  if (type === "array") return isList(value);
  return type === "integer" ? Number.isInteger(value) : typeof value === type;
}

/** The first way in which a value itself, its members aside, does not fit. */
export function ownMisfit(shape: Keywords, node: Node): Misfit | undefined {
  const { value } = node;
  const { type, pattern, minimum, exclusiveMinimum, minItems, minProperties, maxProperties } = shape;
  // YAML's bare `version: 1.0` is a number only by accident, and tools read it as the text that it was meant to be.
  if (type === "string" && typeof value === "number" && node.document.content.format === "yaml") return undefined;
  if (typeof type === "string" ? !hasType(value, type) : type?.every((one) => !hasType(value, one)))
    return { node, kind: "type", types: [type ?? []].flat() };
  const allowed = shape.const === undefined ? shape.enum : [shape.const];
  if (allowed && !allowed.includes(value ?? null)) return { node, kind: "value", allowed };

  if (typeof value === "string") {
    if (pattern && !matchesPattern(pattern, value)) return { node, kind: "pattern", pattern };
  } else if (typeof value === "number") {
    const above = exclusiveMinimum === true ? minimum : exclusiveMinimum;
    if (typeof above === "number" && value <= above) return { node, kind: "bound", must: `be more than ${above}` };
    if (minimum !== undefined && value < minimum) return { node, kind: "bound", must: `be at least ${minimum}` };
  } else if (isList(value)) {
    if (minItems && value.length === 0) return { node, kind: "untidy", must: "not be empty" };
    const texts = shape.uniqueItems ? value.map((item) => JSON.stringify(item)) : [];
    if (new Set(texts).size < texts.length) {
      const seen = new Set<string>();
      const repeated = texts.findIndex((text) => seen.has(text) || !seen.add(text));
      return { node: node.get(String(repeated)), kind: "untidy", must: "not repeat an earlier item" };
    }
  } else if (isObject(value) && (minProperties || maxProperties)) {
    const { length } = Object.keys(value);
    if (minProperties && length === 0) return { node, kind: "bound", must: "not be empty" };
    if (maxProperties && length > maxProperties) return { node, kind: "bound", must: "have only one member" };
  }
  return undefined;
}
