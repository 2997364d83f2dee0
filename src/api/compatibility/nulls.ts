import type { Node } from "../node.ts";
import type { Schema } from "../schema.ts";
import type { Alternatives } from "./alternatives.ts";
import { type Kind, wider } from "./change.ts";
import { rankOf } from "./nullability.ts";
import type { Pair } from "./pair.ts";
import type { Placed } from "./shape.ts";
import { atKeyword, type Sides } from "./site.ts";

export function compareNull(sides: Sides<Placed>, forms: Sides<Alternatives>, pair: Pair, asText: boolean): void {
  const step = rankOf(forms.after.nullability) - rankOf(forms.before.nullability);
  // Neighbouring verdicts are one intent in two spellings, as when `nullable` beside an enum becomes a `null` type.
  if (Math.abs(step) < 2) return;
  // A schema without a type allows null unasked.
  if (![forms.before, forms.after].every(({ shapes }) => shapes.every(({ types }) => types))) return;
  const isLost = step < 0;
  const [lax, strict] = isLost ? (["before", "after"] as const) : (["after", "before"] as const);
  const [reason, refusal] = [forms[lax].nullability?.stated, forms[strict].nullability?.refusal];
  if (!reason) return;

  const { schema } = sides[lax];
  const { list } = forms[lax];
  const isOwn = refusal && sides[strict].schema.parts.some(({ value }) => value === refusal.parent?.value);
  const { key } = list && !schema.get(reason.key).exists ? list : reason;
  const site = !isOwn
    ? atKeyword(sides, /^\d+$/.test(key) ? "enum" : key)
    : isLost
      ? atKeyword(sides, refusal.key, twinOf(refusal, schema), refusal)
      : atKeyword(sides, refusal.key, refusal, twinOf(refusal, schema));
  const ofEnum: Kind = !isLost
    ? "enum-value-added"
    : forms.before.shapes.some(({ values }) => values)
      ? "enum-value-removed"
      : "constraint-narrowed";
  pair.changes.push({
    ...site,
    kind: refusal && refusal.key !== "type" ? ofEnum : "nullable-changed",
    says: isLost ? "can no longer be null" : "can now be null",
    facts: [reason, site.facts, refusal],
    // A client cannot send null as text: it leaves the value out, which `required` decides.
    harms: isLost ? { request: !asText } : wider,
  });
}

/** The same keyword in the other version's part at the same place, or else its nearest. */
const twinOf = ({ parent, key }: Node, schema: Schema) =>
  schema.parts.find((part) => part.pointer === parent?.pointer && part.has(key))?.get(key) ?? schema.get(key);
