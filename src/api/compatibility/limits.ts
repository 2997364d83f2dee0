import type { Node } from "../node.ts";
import { nullabilityOf, rankOf } from "./nullability.ts";
import { lengthsOf } from "./pattern-length.ts";
import { type Shape, shapeOf } from "./shape.ts";

export interface Limit {
  keyword: string;
  type: string;
  /** 1 for a lower bound, -1 for an upper one: times this, a greater value is a stricter one. */
  sign: 1 | -1;
  unstated: number;
}

export const limits = Object.entries({
  imum: "integer",
  Length: "string",
  Items: "array",
  Contains: "array",
  Properties: "object",
}).flatMap(([suffix, type]): Limit[] => [
  { keyword: `min${suffix}`, type, sign: 1, unstated: { imum: -Infinity, Contains: 1 }[suffix] ?? 0 },
  { keyword: `max${suffix}`, type, sign: -1, unstated: Infinity },
]);

export const exclusiveOf: Record<string, string> = { minimum: "exclusiveMinimum", maximum: "exclusiveMaximum" };

interface Bound {
  strictness: number;
  isExclusive: boolean;
  node?: Node;
}

export const byStrictness = (a: Bound, b: Bound) =>
  a.strictness === b.strictness ? Number(a.isExclusive) - Number(b.isExclusive) : a.strictness - b.strictness;

/** The strictest that any part states, whether `exclusiveMinimum` is a flag (3.0) or a number (3.1). */
export function boundOf({ schema, types }: Shape, { keyword, sign, unstated }: Limit, amongIntegers = false): Bound {
  const exclusive = exclusiveOf[keyword];
  const bounds = schema.parts.flatMap((part) =>
    [keyword, ...(exclusive ? [exclusive] : [])].flatMap((key): Bound[] => {
      const node = part.get(key);
      if (typeof node.value !== "number") return [];
      const isExclusive = !!exclusive && (key === exclusive || part.get(exclusive).isTrue);
      const strictness = node.value * sign;
      // Among integers, "above 0" and "at least 1" are one bound.
      return (amongIntegers && exclusive) || types?.join() === "integer"
        ? [{ node, strictness: isExclusive ? Math.floor(strictness) + 1 : Math.ceil(strictness), isExclusive: false }]
        : [{ node, strictness, isExclusive }];
    }),
  );
  return bounds.sort(byStrictness).at(-1) ?? { strictness: unstated * sign, isExclusive: false };
}

export const boundText = ({ node, strictness, isExclusive }: Bound, { sign }: Limit) =>
  node && `${strictness * sign + 0}${isExclusive ? " (exclusive)" : ""}`;

export const meets = (size: number, { sign }: Limit, bound: Bound) =>
  byStrictness({ strictness: size * sign, isExclusive: false }, bound) >= 0;

/** Whether all its values are within `bound` though it does not say so: by its enum, its pattern, its integer format, or as a set. */
export function keepsWithin(shape: Shape, limit: Limit, bound: Bound): boolean {
  const { keyword } = limit;
  if (keyword === "maxItems") return maxItemsOf(shape) <= -bound.strictness;
  const isKept = (size: unknown) => typeof size === "number" && meets(size, limit, bound);
  const patterns = keyword.endsWith("Length") ? shape.schema.parts.flatMap((it) => it.get("pattern").text ?? []) : [];
  if (patterns.some((pattern) => lengthsOf(pattern).every(isKept))) return true;
  const isNumeric = keyword in exclusiveOf;
  const sizeOf = (value: unknown) =>
    isNumeric ? value : keyword.endsWith("Length") && typeof value === "string" ? [...value].length : undefined;
  const sizes =
    closedValuesOf(shape)?.map(sizeOf) ?? (isNumeric ? rangeOf(shape.schema.get("format").text) : undefined);
  return !!sizes?.every(isKept);
}

export const closedValuesOf = ({ values, isOpen }: Shape) => (isOpen ? undefined : values?.map(({ value }) => value));

export function rangeOf(format: string | undefined): number[] | undefined {
  const [, unsigned, bits] = /^(u?)int(8|16|32|64)$/.exec(format ?? "") ?? [];
  if (!bits) return undefined;
  const count = 2 ** Number(bits);
  return unsigned ? [0, count - 1] : [-count / 2, count / 2 - 1];
}

export const uniquenessOf = ({ schema }: Shape) =>
  schema.parts.map((part) => part.get("uniqueItems")).find(({ isTrue }) => isTrue);

/** A set has no more items than there are values to choose from. */
export function maxItemsOf(shape: Shape): number {
  const { schema, name } = shape;
  const stated = schema.parts.map((part) => part.get("maxItems").value).filter((it) => typeof it === "number");
  const items = uniquenessOf(shape) && !schema.get("prefixItems").exists ? schema.items : undefined;
  if (!items) return Math.min(...stated);
  const item = shapeOf({ schema: items, name });
  const choices = closedValuesOf(item)?.length ?? (item.types?.join() === "boolean" ? 2 : Infinity);
  return Math.min(...stated, choices + Number(rankOf(nullabilityOf(items)) > 1));
}

export const stepsOf = ({ schema }: Shape) =>
  schema.parts.map((part) => part.get("multipleOf")).filter(({ exists }) => exists);

export const divides = (divisor: unknown, multiple: unknown) =>
  typeof divisor !== "number" ||
  (typeof multiple === "number" && Math.abs(multiple / divisor - Math.round(multiple / divisor)) < 1e-9);
