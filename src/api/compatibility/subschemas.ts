import type { Node } from "../node.ts";
import { code } from "../phrases.ts";
import { Schema } from "../schema.ts";
import { narrower, wider } from "./change.ts";
import { memberName } from "./name.ts";
import type { Step } from "./pair.ts";
import { acceptsAll, appliesTo, nameOfPart, type Placed } from "./shape.ts";
import { atKeyword } from "./site.ts";

/** Keywords that hold one schema: the type that each is about, and how a name spells it. */
const single = [
  ["items", "array", "[]"],
  ["additionalProperties", "object", "*"],
  ["unevaluatedItems", "array", "[]"],
  ["unevaluatedProperties", "object", "*"],
  ["contains", "array", "(contains)"],
  ["propertyNames", "object", "(propertyNames)"],
  ["contentSchema", "string", "(contentSchema)"],
] as const;
const keyed = Object.entries({ prefixItems: "array", patternProperties: "object", dependentSchemas: "object" });
const closers = ["additionalProperties", "unevaluatedProperties"];

/** Where several `allOf` parts state one of these, a value must satisfy them all. */
export function placed(side: Placed, keyword: string, node: Node, label: string): Placed {
  const isJoint = node.key === keyword && single.some(([key]) => key === keyword);
  const others = isJoint ? side.schema.parts.map((part) => part.get(keyword)).filter(({ exists }) => exists) : [];
  const owner = (node.key === keyword ? node : side.schema.get(keyword)).parent ?? node;
  return { schema: new Schema(node, others.slice(1)), name: memberName(nameOfPart(side, owner), label) };
}

export function compareSubschemas(step: Step): void {
  const { before, after } = step;
  const both = (keyword: string) => [before.schema.get(keyword), after.schema.get(keyword)] as const;
  const staysClosed = [before, after].every(({ schema }) => closers.some((key) => schema.get(key).value === false));
  for (const [keyword, type, label] of single)
    if (appliesTo(type, before, after) && !(staysClosed && closers.includes(keyword)))
      compareSubschema(step, keyword, label, ...both(keyword));
  for (const [keyword] of keyed.filter(([, type]) => appliesTo(type, before, after))) {
    const [olds, news] = both(keyword);
    for (const key of new Set([...olds.children(), ...news.children()].map((node) => node.key))) {
      // Past the end of `prefixItems`, `items` applies.
      const [oldItems, newItems] = both("items");
      const at = (list: Node, items: Node) => (keyword === "prefixItems" && !list.has(key) ? items : list.get(key));
      compareSubschema(step, keyword, `(${keyword} ${key})`, at(olds, oldItems), at(news, newItems));
    }
  }
}

export function compareSubschema(step: Step, keyword: string, label: string, was: Node, now: Node): void {
  if (!was.exists && !now.exists) return;
  const [before, after] = [placed(step.before, keyword, was, label), placed(step.after, keyword, now, label)];
  const [wasFree, isFree] = [acceptsAll(before.schema), acceptsAll(after.schema)];
  if ((wasFree && isFree) || (was.value === now.value && typeof was.value === "boolean")) return;
  if (!wasFree && !isFree && was.value !== false && now.value !== false) {
    step.pair.link(step.pairOf(before, after));
    return;
  }
  if (before.schema.opaque || after.schema.opaque) return;
  const isNarrower = wasFree || now.value === false;
  // Clients must expect new properties in any case.
  const isOpened = keyword === "additionalProperties" && was.value === false;
  const site =
    was.key === now.key && now.key === keyword ? atKeyword(step, keyword, was, now) : atKeyword(step, keyword);
  step.note({
    ...site,
    kind: isNarrower ? "constraint-narrowed" : "constraint-widened",
    says: `is ${isNarrower ? "now" : "no longer"} limited by ${code(
      (isNarrower ? now : was).value === false ? `${keyword}: false` : keyword,
    )}`,
    facts: [site.facts, [was, now].filter(({ exists }) => exists)],
    harms: isNarrower ? narrower : isOpened ? {} : wider,
    gone: [before.schema],
  });
}
