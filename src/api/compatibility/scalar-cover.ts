import { once } from "../../contract/maps.ts";
import type { Node } from "../node.ts";
import type { Change, Channel } from "./change.ts";
import { boundOf, closedValuesOf, divides, limits, meets, stepsOf } from "./limits.ts";
import { covers, limitsNothing, type Shape, scalars, typeOfValue } from "./shape.ts";
import type { Sides } from "./site.ts";

/** Stands for the strings of this length that no enum lists. */
class AnyString {
  constructor(readonly length: number) {}
}

const understood =
  /^(type|enum|const|(min|max)(imum|Length)|exclusiveM(in|ax)imum|multipleOf|\$ref|(all|any|one)Of|name|in|required)$/;

const limitsFor = (type: string) => limits.filter((it) => it.type === (type === "number" ? "integer" : type));

function isInBounds(shape: Shape, value: unknown): boolean {
  const size = typeof value === "string" ? [...value].length : value instanceof AnyString ? value.length : value;
  if (typeof size !== "number") return true;
  return limitsFor(size === value ? "number" : "string").every((limit) => meets(size, limit, boundOf(shape, limit)));
}

const isOnSteps = (shape: Shape, value: unknown) =>
  typeof value !== "number" || stepsOf(shape).every((step) => divides(step.value, value));

const setOf = once((values: Node[]) => new Set<unknown>(values.map(({ value }) => value)));

const admits = (shape: Shape, value: unknown) =>
  covers(shape.types, value instanceof AnyString ? "string" : typeOfValue(value as number)) &&
  (!shape.values || setOf(shape.values).has(value)) &&
  isInBounds(shape, value) &&
  isOnSteps(shape, value);

/** What is valid changes only at a bound or a listed value, so the values around those stand for all. */
function samplesOf(shape: Shape, type: string, all: readonly Shape[]): unknown[] | undefined {
  if (type === "boolean") return [true, false];
  const bounds = all.flatMap((it) => limitsFor(type).map((limit) => boundOf(it, limit).strictness * limit.sign));
  const listed = type === "string" ? [] : all.flatMap((it) => closedValuesOf(it) ?? []);
  const points = [...new Set([0, ...bounds, ...listed].filter((it): it is number => Number.isFinite(it)))];
  const around = (count: number, step: number) =>
    points.flatMap((point) =>
      Array.from({ length: 2 * count + 1 }, (_, index) => (Math.round(point / step) + index - count) * step),
    );
  if (type === "string") return around(1, 1).map((length) => (length === 0 ? "" : new AnyString(length)));
  // Further out, neighbouring numbers cannot be told apart.
  if (points.length > 100 || points.some((it) => Math.abs(it) > 1e10)) return undefined;
  const steps = [...stepsOf(shape).map(({ value }) => Number(value)), ...(type === "integer" ? [1] : [])];
  if (steps.length > 0) {
    const multiples = Array.from({ length: 100 }, (_, index) => (index + 1) * Math.max(...steps));
    const step = multiples.find((it) => it > 0 && steps.every((own) => divides(own, it)));
    return step === undefined ? undefined : around(8, step).map((it) => Number(it.toPrecision(14)));
  }
  const gap = Math.min(1, ...points.flatMap((a) => points.filter((b) => b > a).map((b) => b - a))) * Math.SQRT1_2;
  return points.flatMap((point) => [point - gap, point, point + gap]);
}

/** Whether each string, number or boolean of `shape` is sure to be valid by one of `others`, if not all by the same. */
export function isCoveredBy(shape: Shape, others: readonly Shape[]): boolean {
  const { types = [] } = shape;
  if (types.length === 0 || !types.every((type) => scalars.includes(type)) || (shape.values && shape.isOpen))
    return false;
  const isShared = (key: string, value: unknown) =>
    /^(format|pattern)$/.test(key) && shape.schema.get(key).value === value;
  const known = others.filter(
    ({ schema, values, isOpen }) =>
      !(values && isOpen) &&
      schema.parts.every((part) =>
        part.children().every(({ key, value }) => understood.test(key) || limitsNothing(key) || isShared(key, value)),
      ),
  );
  return types.every((type) => {
    const listed = closedValuesOf(shape)?.filter((value) => isOnSteps(shape, value));
    const samples = listed ?? samplesOf(shape, type, [shape, ...known]);
    return (
      known.length > 0 &&
      samples?.every((value) => !isInBounds(shape, value) || known.some((other) => admits(other, value)))
    );
  });
}

/** Keywords are compared one by one, yet together they may refuse nothing that was valid, or allow nothing new. */
export function spareCovered(changes: Change[], { before, after }: Sides<Shape>, all: Sides<readonly Shape[]>): void {
  const spare = (channel: Channel, shape: Shape, others: readonly Shape[]) => {
    const harmful = changes.filter(
      ({ kind, harms }) => harms?.[channel] && /^(constraint|enum-value|type)-/.test(kind),
    );
    if (harmful.length === 0 || !isCoveredBy(shape, others)) return;
    for (const change of harmful) change.harms = { ...change.harms, [channel]: false };
  };
  spare("request", before, all.after);
  spare("response", after, all.before);
}
