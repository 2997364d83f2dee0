import { groupBy } from "../../contract/maps.ts";
import { isList } from "../../source/json.ts";
import type { Node } from "../node.ts";
import { Schema } from "../schema.ts";
import { covers, nameOfPart, type Placed, type Shape, shapeOf, typeOfValue } from "./shape.ts";

/** Every form that a schema allows, however it is spelled: `oneOf`, `anyOf`, a list of types, `nullable`. */
export interface Alternatives {
  shapes: Shape[];
  /** What allows null, if anything does. */
  nullable: Node | undefined;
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
  let nullable: Node | undefined;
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
    const [shape, allowsNull] = [shapeOf(placed), nullIn(schema)];
    forms++;
    nullable ??= allowsNull;
    const isOnlyNull = allowsNull && (shape.types?.length === 0 || shape.values?.length === 0);
    if (!isOnlyNull) shapes.push(shape);
    return true;
  };
  return add(whole, []) ? { shapes: withValuesJoined(shapes), nullable, list: listsIn(whole.schema)[0] } : undefined;
}

function nullIn(schema: Schema): Node | undefined {
  const flag = [schema.get("nullable"), schema.get("x-nullable")].find(({ isTrue }) => isTrue);
  if (flag) return flag;
  const type = schema.get("type");
  if (type.exists) return [type.value].flat().some((name) => name === "null" || name === null) ? type : undefined;
  return [schema.get("const"), ...schema.get("enum").children()].find(({ value }) => value === null);
}

const limits = ["pattern", "format", "minLength", "maxLength", "minimum", "maximum"];

/** A list of constants is an enum; beside a free value of the same type, it is only a list of examples. */
function withValuesJoined(shapes: Shape[]): Shape[] {
  if (shapes.length < 2) return shapes;
  const isFree = ({ values, schema }: Shape) => !values && !limits.some((keyword) => schema.get(keyword).exists);
  const free = new Set(shapes.filter(isFree).map(({ types }) => types?.join()));
  const groups = groupBy(shapes, (shape) => (shape.values ? shape.types?.join() : shape));
  return [...groups.values()].flatMap(([first, ...others]) => {
    if (!first.values) return [first];
    if (free.has(first.types?.join())) return [];
    return [{ ...first, values: [first, ...others].flatMap(({ values }) => values ?? []) }];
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
