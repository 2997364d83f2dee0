import { isDeepStrictEqual } from "node:util";
import type { Node } from "../node.ts";
import type { Schema } from "../schema.ts";
import { includesPattern } from "./pattern.ts";

/** Some generators write `false` as `not: {}`. */
export const forbidsAll = ({ value }: Node) => value === false || isDeepStrictEqual(value, { not: {} });

/** What holds an object's undeclared properties, in whichever of three ways that is written. */
export function catchAllOf(schema: Schema): { keyword: string; node: Node } | undefined {
  const [pattern, ...others] = schema.get("patternProperties").children();
  // A pattern holds for the declared properties too.
  if (pattern && others.length + schema.properties.size === 0 && includesPattern(pattern.key, undefined))
    return { keyword: "patternProperties", node: pattern };
  const node = ["additionalProperties", "unevaluatedProperties"].map((key) => schema.get(key)).find((it) => it.exists);
  return node && { keyword: node.key, node };
}
