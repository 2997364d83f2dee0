import { isDeepStrictEqual } from "node:util";
import { wholeValueOf } from "../fact.ts";
import { Node } from "../node.ts";
import { code, listOf } from "../phrases.ts";
import { type Channels, incomparable, narrower, wider } from "./change.ts";
import type { Step } from "./pair.ts";
import { pairUp } from "./pair-up.ts";
import { appliesTo, type Shape, textOf } from "./shape.ts";
import { atKeyword } from "./site.ts";
import { compareSubschema, placed } from "./subschemas.ts";

const families = [["not"], ["if", "then", "else"]] as const;

/** Each `allOf` part can have a condition of its own. They are matched by what they test, then in order. */
export function compareConditions(step: Step): void {
  const { before, after } = step;
  for (const family of families) {
    const [test, ...outcomes] = family;
    const ownersIn = ({ schema }: Shape) => schema.parts.filter((part) => family.some((key) => part.has(key)));
    const { pairs, removed, added } = pairUp(
      ownersIn(before),
      ownersIn(after),
      (part) => textOf(part.get(test)),
      () => 0,
    );
    for (const [was, now] of [...pairs, ...removed.map((it) => [it]), ...added.map((it) => [undefined, it])]) {
      const both = (key: string) => [memberIn(before, was, key), memberIn(after, now, key)] as const;
      for (const key of outcomes) compareSubschema(step, key, `(${key})`, ...both(key));
      compareCondition(step, test, ...both(test));
    }
  }
  const key = "dependentRequired";
  if (appliesTo("object", before, after)) compareDependencies(step, before.schema.get(key), after.schema.get(key));
}

const memberIn = ({ schema: { node } }: Shape, owner: Node | undefined, key: string) =>
  owner?.get(key) ?? new Node(node.document, undefined, node, key);

/** What narrows a `not` widens its owner. A changed `if` can do either. */
function compareCondition(step: Step, keyword: string, was: Node, now: Node): void {
  let harms: Channels = keyword === "if" || was.exists === now.exists ? {} : now.exists ? narrower : wider;
  if (was.exists && now.exists) {
    const inner = step.pairOf(placed(step.before, keyword, was, keyword), placed(step.after, keyword, now, keyword));
    const [response, request] = [!!inner?.harms("request"), !!inner?.harms("response")];
    harms = keyword === "if" && (request || response) ? incomparable : { request, response };
  }
  if (!harms.request && !harms.response) return;
  const site = atKeyword(step, keyword, was, now);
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
