import { code } from "../phrases.ts";
import { type Alternatives, alternativesOf, byType } from "./alternatives.ts";
import { compareBounds } from "./bounds.ts";
import { narrower, wider } from "./change.ts";
import { compareClientTypes } from "./client-types.ts";
import { compareConditions } from "./conditions.ts";
import { branchOf, byTag, labelOf, matchShapes, modelNameOf } from "./match-shapes.ts";
import { type Context, Pair, type Step } from "./pair.ts";
import { neighbourOf } from "./pair-up.ts";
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

function compareLists(
  sides: Sides<Placed>,
  { before, after }: Sides<Alternatives>,
  pair: Pair,
  compare: (was: Shape, now: Shape) => Pair,
): void {
  const olds = byTag(before.shapes, after.shapes).flatMap(byType);
  const news = byTag(after.shapes, before.shapes).flatMap(byType);
  const { pairs, removed, added } = matchShapes(olds, news, compare);
  for (const [was, now] of pairs) pair.link(compare(was, now));
  const site = atKeyword(sides, (after.list ?? before.list)?.key ?? "type");
  // A named model is a case of its own to clients, however like another it looks.
  const isAnonymous = (shape: Shape) => modelNameOf(shape) === undefined || !shape.types?.includes("object");

  for (const was of removed) {
    if (isAnonymous(was) && news.some((now) => !compare(was, now).harms("request"))) continue;
    pair.changes.push({
      ...site,
      kind: "variant-removed",
      says: `can no longer be ${labelOf(was)}`,
      at: after.list ? neighbourOf(branchOf(was), after.list) : site.at,
      facts: [branchOf(was), site.facts, news.map(branchOf)],
      harms: { ...narrower, sdk: true },
      gone: [was.schema],
    });
  }
  for (const now of added) {
    if (isAnonymous(now) && olds.some((was) => !compare(was, now).harms("response"))) continue;
    const says = `can now be ${labelOf(now)}`;
    pair.changes.push({
      ...site,
      kind: "variant-added",
      says,
      at: branchOf(now),
      facts: [site.facts, olds.map(branchOf)],
      harms: wider,
    });
  }

  const [only] = olds;
  if (!only || before.list || after.list?.key !== "oneOf" || sides.after.schema.get("discriminator").exists) return;
  const matching = olds.length === 1 ? news.filter((now) => !compare(only, now).harms("request")) : [];
  if (matching.length < 2 || !matching.every(({ types }) => types?.includes("object"))) return;
  pair.changes.push({
    ...site,
    kind: "constraint-narrowed",
    says: `is now a ${code("oneOf")} in which a value that was valid matches ${matching.length} branches, and so is refused`,
    facts: [site.facts, matching.map(branchOf)],
    harms: narrower,
  });
}
