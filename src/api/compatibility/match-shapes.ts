import { groupBy } from "../../contract/maps.ts";
import { code, listOf } from "../phrases.ts";
import type { Pair } from "./pair.ts";
import { type Pairing, pairUp } from "./pair-up.ts";
import { covers, modelOf, type Shape, shapeOf, textOf } from "./shape.ts";

export const branchOf = ({ schema }: Shape) => schema.node;

export function modelNameOf(shape: Shape): string | undefined {
  const target = branchOf(shape).follow();
  return target && modelOf(target);
}

export function labelOf(shape: Shape): string {
  const name = modelNameOf(shape) ?? branchOf(shape).get("title").text;
  if (name && !shape.pinned) return code(name);
  const [type, keys] = [code(shape.types?.join(" or ") || "any value"), [...shape.schema.properties.keys()]];
  const tags = [...tagsOf(shape)].map(([key, value]) => `${key}: ${value}`);
  return keys.length > 0 ? `the ${type} with ${listOf(tags.length > 0 ? tags : keys)}` : type;
}

/** Its properties that have one possible value, by which clients tell the branches apart. */
function tagsOf({ schema, name, pinned }: Shape): Map<string, string> {
  return new Map(
    [...schema.properties].flatMap(([key, property]) => {
      if (pinned?.key === key) return [[key, pinned.value]];
      const [value, ...others] = shapeOf({ schema: property, name }).values ?? [];
      return value && others.length === 0 ? [[key, textOf(value)]] : [];
    }),
  );
}

/** An object whose `kind` is `a` or `b` is two shapes, when the other side has a branch for each. */
export function byTag(shapes: Shape[], others: readonly Shape[]): Shape[] {
  const tags = groupBy(
    others.flatMap((other) => [...tagsOf(other)]),
    ([key]) => key,
  );
  return shapes.flatMap((shape) => {
    for (const [key, entries] of tags) {
      const schema = entries.length > 1 ? shape.schema.properties.get(key) : undefined;
      const values = (schema && shapeOf({ schema, name: shape.name }).values)?.map(textOf) ?? [];
      if (values.filter((value) => entries.some(([, tag]) => tag === value)).length > 1)
        return values.map((value) => ({ ...shape, pinned: { key, value } }));
    }
    return [shape];
  });
}

/** From 0 to 1; negative when they cannot be versions of each other. */
function likeness(was: Shape, now: Shape): number {
  const [wasType, nowType] = [was.types?.[0], now.types?.[0]];
  if (wasType && nowType && !covers(now.types, wasType) && !covers(was.types, nowType)) return -1;
  const [olds, news] = [was.schema.properties, now.schema.properties];
  if (olds.size + news.size === 0) return wasType === nowType && !was.values === !now.values ? 1 : 0.5;
  const shared = [...olds.keys()].filter((key) => news.has(key)).length;
  const tags = tagsOf(now);
  if ([...tagsOf(was)].some(([key, value]) => (tags.get(key) ?? value) !== value)) return -1;
  return shared / (olds.size + news.size - shared);
}

/** Comparing is dear, so only the likeliest partners are tried. */
const maxTrials = 4;

/** Finds each old branch among the new ones, wherever it now stands and whatever it is called. */
export function matchShapes(olds: Shape[], news: Shape[], compare: (was: Shape, now: Shape) => Pair): Pairing<Shape> {
  const result = pairUp(
    olds,
    news,
    (shape) => `${shape.types} ${shape.pinned?.value} ${textOf(branchOf(shape))}`,
    (shape) => (shape.pinned ? undefined : modelNameOf(shape)),
    (shape) => [...tagsOf(shape)].sort().join() || undefined,
  );
  const tests: ((was: Shape, now: Shape, score: number, rivals: number) => boolean)[] = [
    (was, now) => !compare(was, now).harms("request") && !compare(was, now).harms("response"),
    (was, now) => !compare(was, now).harms("request"),
    (was, now, score, rivals) => score >= 0.5 || (rivals === 1 && !(modelNameOf(was) && modelNameOf(now))),
  ];
  for (const test of tests) {
    result.removed = result.removed.filter((was) => {
      const ranked = result.added
        .map((now) => ({ now, score: likeness(was, now) }))
        .filter(({ score }) => score >= 0)
        .sort((a, b) => b.score - a.score);
      const match = ranked.slice(0, maxTrials).find(({ now, score }) => test(was, now, score, ranked.length));
      if (!match) return true;
      result.pairs.push([was, match.now]);
      result.added = result.added.filter((now) => now !== match.now);
      return false;
    });
  }
  return result;
}
