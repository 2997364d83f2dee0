import { keysOf } from "../fact.ts";
import { Node } from "../node.ts";
import { code } from "../phrases.ts";
import { targetOf } from "../reference.ts";
import { isNamed, type Schema } from "../schema.ts";
import { alternativesOf } from "./alternatives.ts";
import { incomparable, narrower } from "./change.ts";
import { closedValuesOf } from "./limits.ts";
import { changedFrom, named } from "./name.ts";
import { neighbourOf } from "./neighbour.ts";
import type { Step } from "./pair.ts";
import { modelOf, type Placed } from "./shape.ts";

export const propertyOf = (schema: Schema) =>
  schema.get("discriminator").text ?? schema.get("discriminator").get("propertyName").text;

const mappingOf = (base: Schema) => base.get("discriminator").get("mapping");

/** The values that stand for a model on the wire: its name, unless it or the mapping says otherwise. */
export function tagsOf(base: Schema, { node, parts, definition }: Schema): { tag: string; stated?: Node }[] {
  const own = node.get("x-ms-discriminator-value");
  if (own.text !== undefined) return [{ tag: own.text, stated: own }];
  // A name in the spec can be only a `$ref` to the model, in another file or under another name.
  const aliases = parts.slice(0, parts.indexOf(definition) + 1);
  const name = aliases.find(isNamed)?.key;
  const entries = mappingOf(base)
    .children()
    .filter(({ text = "", document }) => {
      const target = targetOf(document, text);
      return (
        text.split("/").at(-1) === name ||
        (target instanceof Node && aliases.some(({ value }) => value === target.value))
      );
    });
  if (entries.length > 0) return entries.map((stated) => ({ tag: stated.key, stated }));
  return name === undefined ? [] : [{ tag: name }];
}

/** Whether the property lists its values, and the model's name is none of them: then that never was on the wire. */
function rulesOut(model: Schema, base: Placed, tag: string): boolean {
  const schema = model.property(propertyOf(base.schema) ?? "");
  const shapes = schema && alternativesOf({ schema, name: base.name })?.shapes;
  return !!shapes?.every((shape) => closedValuesOf(shape)?.includes(tag) === false);
}

export function compareTags({ before, after, note }: Step, old: Schema, current: Schema): void {
  const [olds, news] = [tagsOf(before.schema, old), tagsOf(after.schema, current)];
  const lost = olds.find(({ tag }) => !news.some((it) => it.tag === tag));
  const heir = news.find(({ tag }) => !olds.some((it) => it.tag === tag));
  // A branch that fixes the property's value says itself what stands for it, whatever it is called.
  const property = current.property(propertyOf(after.schema) ?? "");
  const isFixed = property?.get("const").exists || property?.get("enum").children().length === 1;
  if (!lost || news.length === 0 || isFixed || (!lost.stated && rulesOut(old, before, lost.tag))) return;
  const mapping = mappingOf(after.schema);
  note({
    kind: "discriminator-changed",
    name: named(old.name ?? modelOf(old.definition) ?? lost.tag),
    says: heir
      ? changedFrom("its discriminator value", lost.tag, heir.tag)
      : `lost the discriminator value ${code(lost.tag)}`,
    at: heir?.stated ?? (lost.stated && !heir ? neighbourOf(lost.stated, mapping) : current.node),
    facts: [old.node, lost.stated, heir ? undefined : keysOf(mapping)],
    harms: heir ? incomparable : narrower,
  });
}
