import { alternativesOf } from "./alternatives.ts";
import { isAnyRespelled } from "./any-value.ts";
import { compareBounds } from "./bounds.ts";
import { compareLists } from "./branches.ts";
import { compareClientTypes } from "./client-types.ts";
import { compareConditions } from "./conditions.ts";
import { compareFormat } from "./formats.ts";
import { compareNull } from "./nulls.ts";
import { type Context, Pair, type Step } from "./pair.ts";
import { compareParents } from "./parents.ts";
import { comparePolymorphism } from "./polymorphism.ts";
import { compareProperties } from "./properties.ts";
import { spareCovered } from "./scalar-cover.ts";
import type { Placed, Shape } from "./shape.ts";
import type { Sides } from "./site.ts";
import { compareSubschemas } from "./subschemas.ts";
import { compareTypes } from "./types.ts";
import { compareDefault, compareValues } from "./values.ts";

const aspects = [
  compareFormat,
  compareValues,
  compareDefault,
  compareBounds,
  compareProperties,
  compareParents,
  compareSubschemas,
  compareConditions,
  comparePolymorphism,
  compareClientTypes,
];

/** Matches the forms that two schemas allow, and compares each match. */
export function compareSchemas(sides: Sides<Placed>, pair: Pair, context: Context): void {
  const [before, after] = [alternativesOf(sides.before), alternativesOf(sides.after)];
  if (!before || !after || isAnyRespelled({ before, after })) return;
  const compare = (was: Shape, now: Shape, all: Sides<Shape[]> = { before: [was], after: [now] }) =>
    new Pair((inner) => {
      const step: Step = { ...context, before: was, after: now, pair: inner, note: (it) => inner.changes.push(it) };
      if (compareTypes(step)) for (const aspect of aspects) aspect(step);
      spareCovered(inner.changes, step, all);
    });
  compareNull(sides, { before, after }, pair, context.asText);
  const [was, now] = [before.shapes[0], after.shapes[0]];
  if (was && now && before.shapes.length === 1 && after.shapes.length === 1) pair.link(compare(was, now));
  else compareLists(sides, { before, after }, pair, compare);
}
