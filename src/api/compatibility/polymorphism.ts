import { code } from "../phrases.ts";
import { subtypesOf } from "../routes.ts";
import type { Schema } from "../schema.ts";
import { deprecationOf, incomparable, narrower } from "./change.ts";
import { changedFrom, named } from "./name.ts";
import type { Step } from "./pair.ts";
import { neighbourOf, pairUp } from "./pair-up.ts";
import { atKeyword } from "./site.ts";

const propertyOf = (schema: Schema) =>
  schema.get("discriminator").text ?? schema.get("discriminator").get("propertyName").text;

/** The value that stands for a model on the wire: its name, unless it or the mapping says otherwise. */
function tagOf(base: Schema, { node, name = node.key }: Schema): string {
  const mapping = base.get("discriminator").get("mapping").children();
  return (
    node.get("x-ms-discriminator-value").text ??
    mapping.find(({ text }) => text?.split("/").at(-1) === name)?.key ??
    name
  );
}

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
    if (before.name !== undefined && after.name !== undefined) compareTags(step, before, after);
    return;
  }
  const [olds, news] = [subtypesOf(step.apis.before, before), subtypesOf(step.apis.after, after)];
  const tag = (subtype: Schema) => tagOf(olds.includes(subtype) ? before : after, subtype);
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

function compareTags({ before, after, note }: Step, old: Schema, current: Schema): void {
  const [was, now] = [tagOf(before.schema, old), tagOf(after.schema, current)];
  const [oldMapping, mapping] = [before, after].map(({ schema }) => schema.get("discriminator").get("mapping"));
  const keepsOldTag = mapping?.get(was).text?.split("/").at(-1) === current.name && mapping?.has(was);
  // A branch that fixes the property's value says itself what stands for it, whatever it is called.
  const property = current.property(propertyOf(after.schema) ?? "");
  const isFixed = property?.get("const").exists || property?.get("enum").children().length === 1;
  if (was === now || keepsOldTag || isFixed) return;
  const stated = [current.node.get("x-ms-discriminator-value"), mapping?.get(now)].find((node) => node?.exists);
  note({
    kind: "discriminator-changed",
    name: named(old.name ?? old.node.key),
    says: changedFrom("its discriminator value", was, now),
    at: stated ?? current.node,
    facts: [old.node, [old.node.get("x-ms-discriminator-value"), oldMapping?.get(was)].filter((node) => node?.exists)],
    harms: incomparable,
  });
}
