import { isList, isObject, type Json, keysOfPointer } from "../../source/json.ts";
import { nameOf } from "../../source/paths.ts";
import type { Node } from "../node.ts";
import type { Schema } from "../schema.ts";
import { type Name, named } from "./name.ts";

/** A schema, with the name of the place where it is written. */
export interface Placed {
  schema: Schema;
  name: Name;
  /** Of its enum, only this value is meant. */
  only?: string | undefined;
}

/** One form that a value can take. A schema without `oneOf` or `anyOf` has only one. */
export interface Shape extends Placed {
  /** Without "null". Undefined when any will do. */
  types: string[] | undefined;
  /** The items of its `enum`, or its `const`; without null. */
  values: Node[] | undefined;
  /** Values besides those listed are to be expected. */
  isOpen: boolean;
  /** It stands only for the objects whose property `key` has this value. */
  pinned?: { key: string; value: string };
}

export const scalars = ["string", "number", "integer", "boolean"];

export const textOf = ({ value }: Node) => JSON.stringify(value);

export const covers = (types: readonly string[] | undefined, type: string) =>
  !types || types.includes(type) || (type === "integer" && types.includes("number"));

/** Whether every number that it allows is an integer. */
export const isWhole = ({ schema, types }: Shape) =>
  (!!types && !types.includes("number")) || schema.parts.some((part) => Number.isInteger(part.get("multipleOf").value));

/** A keyword says nothing of values of another type. On an unchanged type that is stated alone, take the author's word. */
export const appliesTo = (type: string, ...sides: Shape[]) =>
  sides.every(({ types }) => covers(types, type)) ||
  sides.every(({ types, schema }) => types?.join() === sides[0]?.types?.join() && !isList(schema.get("type").value));

export function shapeOf({ schema, name, only }: Placed): Shape {
  const lists = schema.parts.flatMap((part) =>
    part.has("const") ? [[part.get("const")]] : isList(part.get("enum").value) ? [part.get("enum").children()] : [],
  );
  const listed = lists.length > 0 ? lists.reduce(common) : undefined;
  const extensible = schema.get("x-extensible-enum");
  const values = (listed ?? (extensible.exists ? extensible.children() : undefined))?.filter(
    (node) => node.value !== null && (only === undefined || textOf(node) === only),
  );
  const isOpen = !listed || schema.get("x-ms-enum").get("modelAsString").isTrue;
  return { schema, name, types: typesOf(schema, values), values, isOpen };
}

function common(first: Node[], second: Node[]): Node[] {
  const allowed = new Set(second.map(textOf));
  return first.filter((node) => allowed.has(textOf(node)));
}

function typesOf(schema: Schema, values: Node[] | undefined): string[] | undefined {
  if (schema.node.value === false) return [];
  const stated = schema.parts
    .map((part) => [part.get("type").value].flat().filter((type) => typeof type === "string"))
    .filter((types) => types.length > 0)
    .map((types) => types.filter((type) => type !== "null").map((type) => (type === "file" ? "string" : type)));
  if (stated.length > 0)
    return [...new Set(stated.flat())].filter((type) => stated.every((types) => covers(types, type)));
  // Authors leave out a type that goes without saying, and stating it later changes nothing.
  if (values) return [...new Set(values.map(({ value }) => typeOfValue(value)))];
  if (schema.get("properties").exists || schema.get("additionalProperties").exists) return ["object"];
  if (schema.get("contentMediaType").exists || schema.get("contentEncoding").exists) return ["string"];
  return schema.get("items").exists ? ["array"] : undefined;
}

export const typeOfValue = (value: Json | undefined) =>
  isList(value) ? "array" : Number.isInteger(value) ? "integer" : typeof value;

/** What a schema may say beside its `$ref` and still be no more than the model that it refers to. */
const annotations = new Set(
  `$ref description summary title example examples readOnly writeOnly deprecated
   x-ms-mutability x-ms-client-name x-ms-client-flatten`.split(/\s+/),
);

export const significantParts = ({ parts }: Schema) =>
  parts.filter(({ ref, value }) => ref === undefined || !Object.keys(value ?? {}).every((key) => annotations.has(key)));

export const acceptsAll = ({ node, parts }: Schema): boolean =>
  node.value !== false &&
  parts.every((part) => part.children().every((it) => limitsNothing(it.key) || hasFreeBranch(it)));

const hasFreeBranch = (list: Node) =>
  list.key === "anyOf" && list.children().some(({ value }) => isObject(value) && Object.keys(value).length === 0);

export const limitsNothing = (key: string) =>
  annotations.has(key) || /^(x-.*|nullable|default|\$(comment|schema|id|anchor|defs)|xml|externalDocs)$/.test(key);

const containers = new Set(["definitions", "components", "schemas", "$defs", "properties"]);

/** The name of the model that `part` is, or is an `allOf` entry of. */
export function modelOf(part: Node): string | undefined {
  if (part.via?.follow()?.value !== part.value)
    return part.parent?.key === "allOf" && part.parent.parent ? modelOf(part.parent.parent) : undefined;
  const keys = keysOfPointer(part.pointer).filter(
    (key, index, all) => index === all.length - 1 || !containers.has(key),
  );
  return keys.join(".") || nameOf(part.document.file).replace(/\.\w+$/, "");
}

export function nameOfPart({ name }: Placed, part: Node): Name {
  const model = modelOf(part);
  return model === undefined ? name : named(model);
}
