import { isList, isObject, type Json, type JsonObject } from "../../source/json.ts";

/** The part of JSON Schema that the official schemas use, with each `$ref` replaced by its `target`. */
export type Shape = boolean | Keywords;

export interface Keywords {
  target?: Shape;
  /** Set when any value of this `typeof` fits, as with most leaves of a spec. */
  fitsAny?: string;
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

const plain = `type enum const pattern minimum exclusiveMinimum minItems uniqueItems minContains maxContains required
  minProperties maxProperties`.split(/\s+/);
const single = "items contains additionalProperties unevaluatedProperties propertyNames not if then else".split(" ");
const lists = ["allOf", "anyOf", "oneOf"];
const tables = ["properties", "patternProperties", "dependentSchemas"];
const keywords = [...plain, ...single, ...lists, ...tables];

/** Every shape has the same members in the same order, which V8 reads several times faster. */
const blank = Object.fromEntries(["target", "fitsAny", ...keywords].map((key) => [key, undefined]));

type Resolve = (holder: JsonObject, root: Json | undefined) => { value: Json | undefined; root?: Json } | undefined;

/** Turns JSON Schema into shapes, each object once, so that cycles stay cycles. */
export function shapeReader(resolve: Resolve) {
  const known = new Map<JsonObject, Keywords>();
  return function read(value: Json | undefined, root: Json | undefined): Shape | undefined {
    if (!isObject(value)) return typeof value === "boolean" ? value : undefined;
    if (known.has(value)) return known.get(value);
    const shape: Keywords & Record<string, unknown> = { ...blank };
    known.set(value, shape);
    const inner = (member: Json | undefined) => read(member, root);
    const said = Object.keys(value).filter((key) => keywords.includes(key));
    for (const key of said) {
      const member = value[key];
      if (plain.includes(key)) shape[key] = member;
      else if (isList(member)) shape[key] = member.map(inner);
      else if (tables.includes(key) && isObject(member))
        shape[key] = Object.fromEntries(Object.entries(member).map(([name, one]) => [name, inner(one)]));
      else shape[key] = inner(member);
    }
    const target = resolve(value, root);
    shape.target = target && read(target.value, target.root);
    if (said.length === 0 && typeof shape.target === "object") shape.fitsAny = shape.target.fitsAny;
    else if (said.length === 1 && !target)
      shape.fitsAny = ["string", "boolean", "number"].find((it) => it === shape.type);
    return shape;
  };
}
