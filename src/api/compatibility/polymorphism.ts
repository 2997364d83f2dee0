import { code } from "../phrases.ts";
import { subtypesOf } from "../routes.ts";
import type { Schema } from "../schema.ts";
import { deprecationOf, incomparable, narrower } from "./change.ts";
import { changedFrom, named } from "./name.ts";
import { neighbourOf } from "./neighbour.ts";
import type { Step } from "./pair.ts";
import { pairUp } from "./pair-up.ts";
import { atKeyword } from "./site.ts";
import { compareTags, propertyOf, tagsOf } from "./tags.ts";

export function comparePolymorphism(step: Step): void {
  const [before, after] = [step.before.schema, step.after.schema];
  const [was, now] = [propertyOf(before), propertyOf(after)];
  if (was !== now) {
    // Without one, a value is still told apart by its shape.
    const harms = was !== undefined && now !== undefined ? incomparable : { sdk: true };
    const says = changedFrom("the discriminator", was, now);
    step.note({ ...atKeyword(step, "discriminator"), kind: "discriminator-changed", says, harms });
  }
  if (was === undefined || now === undefined) return;

  const isBranch = [before, after].some(({ node }) => /^(one|any)Of$/.test(node.parent?.key ?? ""));
  if (isBranch) {
    compareTags(step, before, after);
    return;
  }
  const [olds, news] = [subtypesOf(step.apis.before, before), subtypesOf(step.apis.after, after)];
  const tag = (subtype: Schema) => tagsOf(olds.includes(subtype) ? before : after, subtype)[0]?.tag;
  const { pairs, removed, added } = pairUp(olds, news, tag, ({ node }) => node.key);
  const placed = (schema: Schema) => ({ schema, name: named(schema.node.key) });
  for (const [old, current] of pairs) {
    compareTags(step, old, current);
    step.pair.link(step.pairOf(placed(old), placed(current)));
  }
  for (const old of removed) {
    const models = after.definition.parent ?? after.node;
    step.note({
      kind: "variant-removed",
      name: named(old.node.key),
      says: `is no longer a kind of ${code(before.name ?? was)}`,
      at: models.has(old.node.key) ? models.get(old.node.key) : neighbourOf(old.node, models),
      facts: [old.node, after.get("discriminator"), news.map(({ node }) => node)],
      harms: { ...narrower, sdk: true },
      gone: [old],
      deprecated: deprecationOf(old.node),
    });
  }
  // Clients fall back on the base model for a kind that they do not know.
  for (const { node } of added) {
    const says = `is a new kind of ${code(after.name ?? now)}`;
    step.note({ kind: "variant-added", name: named(node.key), says, at: node, facts: before.get("discriminator") });
  }
}
