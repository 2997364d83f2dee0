import { isDeepStrictEqual } from "node:util";
import { wholeValueOf } from "../fact.ts";
import type { Node } from "../node.ts";
import { code, listOf } from "../phrases.ts";
import { Schema } from "../schema.ts";
import { type Channels, incomparable, narrower, wider } from "./change.ts";
import { memberName } from "./name.ts";
import type { Step } from "./pair.ts";
import { acceptsAll, nameOfPart, type Placed } from "./shape.ts";
import { atKeyword } from "./site.ts";

/** Keywords that hold one schema, each with how a name spells it. */
const single = Object.entries({
  items: "[]",
  additionalProperties: "*",
  unevaluatedItems: "[]",
  unevaluatedProperties: "*",
  contains: "(contains)",
  propertyNames: "(propertyNames)",
  contentSchema: "(contentSchema)",
}).concat(["then", "else"].map((keyword) => [keyword, `(${keyword})`]));
const keyed = ["prefixItems", "patternProperties", "dependentSchemas"];

function placed(side: Placed, keyword: string, node: Node, label: string): Placed {
  const owner = side.schema.get(keyword).parent ?? node;
  return { schema: new Schema(node), name: memberName(nameOfPart(side, owner), label) };
}

export function compareSubschemas(step: Step): void {
  const both = (keyword: string) => [step.before.schema.get(keyword), step.after.schema.get(keyword)] as const;
  for (const [keyword, label] of single) compareSubschema(step, keyword, label, ...both(keyword));
  for (const keyword of keyed) {
    const [olds, news] = both(keyword);
    for (const key of new Set([...olds.children(), ...news.children()].map((node) => node.key))) {
      // Past the end of `prefixItems`, `items` applies.
      const [oldItems, newItems] = both("items");
      const at = (list: Node, items: Node) => (keyword === "prefixItems" && !list.has(key) ? items : list.get(key));
      compareSubschema(step, keyword, `(${keyword} ${key})`, at(olds, oldItems), at(news, newItems));
    }
  }
  for (const keyword of ["not", "if"]) compareCondition(step, keyword, ...both(keyword));
  compareDependencies(step, ...both("dependentRequired"));
}

function compareSubschema(step: Step, keyword: string, label: string, was: Node, now: Node): void {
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
  const site = atKeyword(step, keyword);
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

/** What narrows a `not` widens its owner. A changed `if` can do either. */
function compareCondition(step: Step, keyword: string, was: Node, now: Node): void {
  let harms: Channels = keyword === "if" || was.exists === now.exists ? {} : now.exists ? narrower : wider;
  if (was.exists && now.exists) {
    const inner = step.pairOf(placed(step.before, keyword, was, keyword), placed(step.after, keyword, now, keyword));
    const [response, request] = [!!inner?.harms("request"), !!inner?.harms("response")];
    harms = keyword === "if" && (request || response) ? incomparable : { request, response };
  }
  if (!harms.request && !harms.response) return;
  const site = atKeyword(step, keyword);
  step.note({
    ...site,
    kind: !harms.response ? "constraint-narrowed" : harms.request ? "constraint-changed" : "constraint-widened",
    says: `${!was.exists ? "gained a" : now.exists ? "changed its" : "lost its"} ${code(keyword)} condition`,
    facts: [site.facts, [was, now].filter(({ exists }) => exists).map(wholeValueOf)],
    harms,
  });
}

function compareDependencies(step: Step, was: Node, now: Node): void {
  if (isDeepStrictEqual(was.value, now.value)) return;
  for (const [from, to, isNew] of [
    [now, was, true],
    [was, now, false],
  ] as const) {
    for (const entry of from.children()) {
      const other = to
        .get(entry.key)
        .children()
        .map(({ text }) => text);
      const names = entry.children().flatMap(({ text }) => (text === undefined || other.includes(text) ? [] : [text]));
      if (names.length === 0) continue;
      const site = atKeyword(step, "dependentRequired");
      step.note({
        ...site,
        kind: isNew ? "constraint-narrowed" : "constraint-widened",
        says: `${isNew ? "now" : "no longer"} requires ${listOf(names)} along with ${code(entry.key)}`,
        facts: [site.facts, entry, to.exists ? to.get(entry.key) : undefined],
        harms: isNew ? narrower : wider,
      });
    }
  }
}
