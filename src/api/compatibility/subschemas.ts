import { isList } from "../../source/json.ts";
import type { Node } from "../node.ts";
import { code } from "../phrases.ts";
import { Schema } from "../schema.ts";
import { isBare } from "./any-value.ts";
import { catchAllOf, forbidsAll } from "./catch-all.ts";
import { narrower, wider } from "./change.ts";
import { memberName } from "./name.ts";
import type { Step } from "./pair.ts";
import { acceptsAll, appliesTo, covers, nameOfPart, type Placed } from "./shape.ts";
import { atKeyword } from "./site.ts";

/** Keywords that hold one schema: the type that each is about, and how a name spells it. */
const single = [
  ["additionalProperties", "object", "*"],
  ["unevaluatedItems", "array", "[]"],
  ["unevaluatedProperties", "object", "*"],
  ["contains", "array", "(contains)"],
  ["propertyNames", "object", "(propertyNames)"],
  ["contentSchema", "string", "(contentSchema)"],
] as const;
const keyed = ["patternProperties", "dependentSchemas"];

/** Where several `allOf` parts state one of these, a value must satisfy them all. */
export function placed(side: Placed, keyword: string, node: Node, label: string): Placed {
  const isJoint = node.key === keyword && (keyword === "items" || single.some(([key]) => key === keyword));
  const others = isJoint ? side.schema.parts.map((part) => part.get(keyword)).filter(({ exists }) => exists) : [];
  const owner = (node.key === keyword ? node : side.schema.get(keyword)).parent ?? node;
  return { schema: new Schema(node, others.slice(1)), name: memberName(nameOfPart(side, owner), label) };
}

export function compareSubschemas(step: Step): void {
  const { before, after } = step;
  const both = (keyword: string) => [before.schema.get(keyword), after.schema.get(keyword)] as const;
  if ([before, after].every(({ types }) => covers(types, "array"))) compareItems(step);
  const [was, now] = appliesTo("object", before, after) ? [catchAllOf(before.schema), catchAllOf(after.schema)] : [];
  const isRespelled = was && now && was.keyword !== now.keyword;
  if (isRespelled) compareSubschema(step, now.keyword, "*", was.node, now.node);
  const isSettled = (keyword: string) => isRespelled && (keyword === was.keyword || keyword === now.keyword);
  for (const [keyword, type, label] of single)
    if (appliesTo(type, before, after) && !isSettled(keyword)) compareSubschema(step, keyword, label, ...both(keyword));
  for (const keyword of appliesTo("object", before, after) ? keyed.filter((it) => !isSettled(it)) : []) {
    const [olds, news] = both(keyword);
    for (const key of keysOfEither(olds, news))
      compareSubschema(step, keyword, `(${keyword} ${key})`, olds.get(key), news.get(key));
  }
}

const keysOfEither = (olds: Node, news: Node) =>
  new Set([...olds.children(), ...news.children()].map(({ key }) => key));

/** The schemas of the first items, and of the rest. Draft 4 calls them `items` and `additionalItems`. */
function itemsOf({ schema }: Placed) {
  const items = schema.get("items");
  return isList(items.value)
    ? { tuple: items, rest: schema.get("additionalItems") }
    : { tuple: schema.get("prefixItems"), rest: items };
}

function compareItems(step: Step): void {
  const [was, now] = [itemsOf(step.before), itemsOf(step.after)];
  compareSubschema(step, (now.rest.exists ? now : was).rest.key, "[]", was.rest, now.rest);
  const at = ({ tuple, rest }: typeof was, key: string) => (tuple.has(key) ? tuple.get(key) : rest);
  const keyword = (now.tuple.exists ? now : was).tuple.key;
  for (const key of keysOfEither(was.tuple, now.tuple))
    compareSubschema(step, keyword, `(${keyword} ${key})`, at(was, key), at(now, key));
}

const isAnyString = ({ schema }: Placed) => schema.type === "string" && schema.variants.length === 0 && isBare(schema);

export function compareSubschema(step: Step, keyword: string, label: string, was: Node, now: Node): void {
  if (!was.exists && !now.exists) return;
  const [before, after] = [placed(step.before, keyword, was, label), placed(step.after, keyword, now, label)];
  // A name is a string in any case.
  const allowsAll = (side: Placed) => acceptsAll(side.schema) || (keyword === "propertyNames" && isAnyString(side));
  const [wasFree, isFree, wasClosed, isClosed] = [
    allowsAll(before),
    allowsAll(after),
    forbidsAll(was),
    forbidsAll(now),
  ];
  if ((wasFree && isFree) || (wasClosed && isClosed)) return;
  if (!wasFree && !isFree && !wasClosed && !isClosed) {
    step.pair.link(step.pairOf(before, after));
    return;
  }
  if (before.schema.opaque || after.schema.opaque) return;
  // In a URL, a header or a form, every item is a string.
  if (step.asText && keyword === "items" && (wasFree ? isAnyString(after) : isFree && isAnyString(before))) return;
  const isNarrower = wasFree || isClosed;
  // Clients must expect new properties in any case.
  const isOpened = was.key === "additionalProperties" && wasClosed;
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
