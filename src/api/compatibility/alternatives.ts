import { groupBy } from "../../contract/maps.ts";
import { isList } from "../../source/json.ts";
import type { Node } from "../node.ts";
import { Schema } from "../schema.ts";
import { type Nullability, nullabilityOf, rankOf } from "./nullability.ts";
import { covers, nameOfPart, type Placed, type Shape, shapeOf, typeOfValue } from "./shape.ts";

/** Every form that a schema allows, however it is spelled: `oneOf`, `anyOf`, a list of types, `nullable`. */
export interface Alternatives {
  shapes: Shape[];
  /** That of the form which is most open to null. */
  nullability: Nullability | undefined;
  /** Its first `oneOf` or `anyOf`. */
  list: Node | undefined;
}

/** Lists in several `allOf` parts multiply. Past this many forms, the schema is not compared. */
const maxShapes = 2000;

const listsIn = ({ parts }: Schema) =>
  parts
    .flatMap((part) => [part.get("oneOf"), part.get("anyOf")])
    .filter(({ value }) => isList(value) && value.length > 0);

/** Undefined when they cannot be known. */
export function alternativesOf(whole: Placed): Alternatives | undefined {
  const shapes: Shape[] = [];
  let nullability: Nullability | undefined;
  let forms = 0;
  const add = (placed: Placed, chosen: readonly unknown[]): boolean => {
    const { schema } = placed;
    if (schema.opaque || forms > maxShapes) return false;
    const list = listsIn(schema).find(({ value }) => !chosen.includes(value));
    if (list?.parent) {
      const name = nameOfPart(placed, list.parent);
      // Each branch takes in what stands beside the list, so moving a property in or out changes nothing.
      return list
        .children()
        .every((branch) => add({ schema: new Schema(branch, schema.parts), name }, [...chosen, list.value]));
    }
    const [shape, own] = [shapeOf(placed), nullabilityOf(schema)];
    forms++;
    if (rankOf(own) > rankOf(nullability)) nullability = own;
    // It is only null, or a branch that what stands beside the list rules out.
    const isEmpty = (own || chosen.length > 0) && (shape.types?.length === 0 || shape.values?.length === 0);
    if (!isEmpty) shapes.push(shape);
    return true;
  };
  return add(whole, []) ? { shapes: withValuesJoined(shapes), nullability, list: listsIn(whole.schema)[0] } : undefined;
}

const bounds = ["minLength", "maxLength", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"];
const limits = ["pattern", "format", "not", ...bounds];

/** A list of constants is an enum; beside a free value of the same type, it is only a list of examples. */
function withValuesJoined(shapes: Shape[]): Shape[] {
  if (shapes.length < 2) return shapes;
  const isFree = ({ values, schema }: Shape) => !values && !limits.some((keyword) => schema.get(keyword).exists);
  const free = new Set(shapes.filter(isFree).map(({ types }) => types?.join()));
  const groups = groupBy(shapes, (shape) => (shape.values ? shape.types?.join() : shape));
  return [...groups.values()].flatMap(([first, ...others]) => {
    if (!first.values) return [first];
    if (free.has(first.types?.join())) return [];
    // One branch's bounds must not come to hold for another's values.
    const boundsOf = ({ schema }: Shape) => bounds.map((keyword) => schema.get(keyword).value).join();
    return Array.from(groupBy([first, ...others], boundsOf).values(), (alike) => ({
      ...alike[0],
      values: alike.flatMap(({ values }) => values ?? []),
    }));
  });
}

/** One shape for each of its types, to be matched with the branches of a list. */
export const byType = (shape: Shape): Shape[] =>
  shape.types && shape.types.length > 1
    ? shape.types
        .map((type) => {
          const values = shape.values?.filter(({ value }) => covers([type], typeOfValue(value)));
          return { ...shape, types: [type], values };
        })
        .filter(({ values }) => values?.length !== 0)
    : [shape];
