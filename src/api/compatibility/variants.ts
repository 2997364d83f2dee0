import { type Alternatives, alternativesOf } from "./alternatives.ts";
import { compareBounds } from "./bounds.ts";
import { compareLists } from "./branches.ts";
import { narrower, wider } from "./change.ts";
import { compareClientTypes } from "./client-types.ts";
import { compareConditions } from "./conditions.ts";
import { type Context, Pair, type Step } from "./pair.ts";
import { compareParents } from "./parents.ts";
import { comparePolymorphism } from "./polymorphism.ts";
import { compareProperties } from "./properties.ts";
import type { Placed, Shape } from "./shape.ts";
import { atKeyword, type Sides } from "./site.ts";
import { compareSubschemas } from "./subschemas.ts";
import { compareFormat, compareTypes } from "./types.ts";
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
  if (!before || !after) return;
  const compare = (was: Shape, now: Shape) =>
    new Pair((inner) => {
      const step: Step = { ...context, before: was, after: now, pair: inner, note: (it) => inner.changes.push(it) };
      if (compareTypes(step)) for (const aspect of aspects) aspect(step);
    });
  compareNull(sides, { before, after }, pair);
  const [was, now] = [before.shapes[0], after.shapes[0]];
  if (was && now && before.shapes.length === 1 && after.shapes.length === 1) pair.link(compare(was, now));
  else compareLists(sides, { before, after }, pair, compare);
}

function compareNull(sides: Sides<Placed>, { before, after }: Sides<Alternatives>, pair: Pair): void {
  const reason = before.nullable ?? after.nullable;
  // A schema without a type allows null unasked.
  const isTyped = [before, after].every(({ shapes }) => shapes.every(({ types }) => types));
  if (!reason || !isTyped || (before.nullable && after.nullable)) return;
  const list = (before.nullable ? before : after).list;
  const keyword = list && !sides[before.nullable ? "before" : "after"].schema.get(reason.key).exists ? list : reason;
  const site = atKeyword(sides, /^\d+$/.test(keyword.key) ? "enum" : keyword.key);
  pair.changes.push({
    ...site,
    kind: "nullable-changed",
    says: before.nullable ? "can no longer be null" : "can now be null",
    facts: [reason, site.facts],
    harms: before.nullable ? narrower : wider,
  });
}
