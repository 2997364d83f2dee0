import { code } from "../phrases.ts";
import { type Alternatives, byType } from "./alternatives.ts";
import { type Channel, narrower, wider } from "./change.ts";
import { branchOf, byTag, labelOf, matchShapes, modelNameOf } from "./match-shapes.ts";
import { neighbourOf } from "./neighbour.ts";
import type { Pair } from "./pair.ts";
import { isCoveredBy } from "./scalar-cover.ts";
import type { Placed, Shape } from "./shape.ts";
import { atKeyword, type Sides } from "./site.ts";

/** Matches the branches of two lists, and notes those that come or go. */
export function compareLists(
  sides: Sides<Placed>,
  { before, after }: Sides<Alternatives>,
  pair: Pair,
  compare: (was: Shape, now: Shape, all?: Sides<Shape[]>) => Pair,
): void {
  const olds = byTag(before.shapes, after.shapes).flatMap(byType);
  const news = byTag(after.shapes, before.shapes).flatMap(byType);
  const { pairs, removed, added } = matchShapes(olds, news, compare);
  for (const [was, now] of pairs) {
    const inner = compare(was, now, { before: olds, after: news });
    // What one plain branch gives up, another may still take. Objects are told apart by their properties.
    const isPlain = was.schema.properties.size + now.schema.properties.size === 0;
    const isCovered = (channel: Channel, rivals: Shape[], versus: (rival: Shape) => Pair) =>
      isPlain &&
      inner.harms(channel) &&
      rivals.some((it) => it.schema.properties.size === 0 && !versus(it).harms(channel));
    pair.link(inner, {
      request: !isCovered("request", news, (rival) => compare(was, rival)),
      response: !isCovered("response", olds, (rival) => compare(rival, now)),
      sdk: true,
    });
  }
  const site = atKeyword(sides, (after.list ?? before.list)?.key ?? "type");
  // A named model is a case of its own to clients, however like another it looks.
  const isAnonymous = (shape: Shape) => modelNameOf(shape) === undefined || !shape.types?.includes("object");

  for (const was of removed) {
    if (isAnonymous(was) && (isCoveredBy(was, news) || news.some((now) => !compare(was, now).harms("request"))))
      continue;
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
    if (isAnonymous(now) && (isCoveredBy(now, olds) || olds.some((was) => !compare(was, now).harms("response"))))
      continue;
    const says = `can now be ${labelOf(now)}`;
    pair.changes.push({
      ...site,
      kind: "variant-added",
      says,
      at: branchOf(now).get("$ref").nearest(),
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
