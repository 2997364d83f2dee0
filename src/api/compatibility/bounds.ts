import type { Node } from "../node.ts";
import { code } from "../phrases.ts";
import { type Change, incomparable } from "./change.ts";
import { changedFrom } from "./name.ts";
import type { Step } from "./pair.ts";
import { includesPattern } from "./pattern.ts";
import { covers, type Shape } from "./shape.ts";
import { atKeyword } from "./site.ts";

interface Limit {
  keyword: string;
  type: string;
  /** 1 for a lower bound, -1 for an upper one: times this, a greater value is a stricter one. */
  sign: 1 | -1;
  unstated: number;
}

const limits = Object.entries({
  imum: "integer",
  Length: "string",
  Items: "array",
  Contains: "array",
  Properties: "object",
}).flatMap(([suffix, type]): Limit[] => [
  { keyword: `min${suffix}`, type, sign: 1, unstated: { imum: -Infinity, Contains: 1 }[suffix] ?? 0 },
  { keyword: `max${suffix}`, type, sign: -1, unstated: Infinity },
]);

const exclusiveOf: Record<string, string> = { minimum: "exclusiveMinimum", maximum: "exclusiveMaximum" };

interface Bound {
  strictness: number;
  isExclusive: boolean;
  node?: Node;
}

const byStrictness = (a: Bound, b: Bound) =>
  a.strictness === b.strictness ? Number(a.isExclusive) - Number(b.isExclusive) : a.strictness - b.strictness;

/** The strictest that any part states, whether `exclusiveMinimum` is a flag (3.0) or a number (3.1). */
function boundOf({ schema, types }: Shape, { keyword, sign, unstated }: Limit): Bound {
  const exclusive = exclusiveOf[keyword];
  const bounds = schema.parts.flatMap((part) =>
    [keyword, ...(exclusive ? [exclusive] : [])].flatMap((key): Bound[] => {
      const node = part.get(key);
      if (typeof node.value !== "number") return [];
      const isExclusive = !!exclusive && (key === exclusive || part.get(exclusive).isTrue);
      const strictness = node.value * sign;
      // Among integers, "above 0" and "at least 1" are one bound.
      return isExclusive && types?.join() === "integer"
        ? [{ node, strictness: Math.floor(strictness) + 1, isExclusive: false }]
        : [{ node, strictness, isExclusive }];
    }),
  );
  return bounds.sort(byStrictness).at(-1) ?? { strictness: unstated * sign, isExclusive: false };
}

const boundText = ({ node, strictness, isExclusive }: Bound, { sign }: Limit) =>
  node && `${strictness * sign + 0}${isExclusive ? " (exclusive)" : ""}`;

export function compareBounds(step: Step): void {
  const { before, after } = step;
  // A limit that comes or goes with its type is part of that change. On an unchanged type, take the author's word for it.
  const isSameType = before.types?.join() === after.types?.join();
  const applies = (type: string) => isSameType || (covers(before.types, type) && covers(after.types, type));
  const note = (site: Pick<Change, "name" | "at" | "facts">, says: string, request: boolean, response: boolean) => {
    const kind = request === response ? "constraint-changed" : request ? "constraint-narrowed" : "constraint-widened";
    step.note({ ...site, kind, says, harms: { request, response } });
  };

  for (const limit of limits.filter(({ type }) => applies(type))) {
    const [was, now] = [boundOf(before, limit), boundOf(after, limit)];
    const order = byStrictness(now, was);
    if (order === 0) continue;
    const says = changedFrom(`the ${limit.keyword}`, boundText(was, limit), boundText(now, limit));
    const site = atKeyword(step, (now.node ?? was.node)?.key ?? limit.keyword, was.node, now.node);
    const flags = [was, now].map(({ node }) => node?.parent?.get(exclusiveOf[limit.keyword] ?? limit.keyword));
    note({ ...site, facts: [site.facts, flags.filter((flag) => flag?.exists)] }, says, order > 0, order < 0);
  }

  const both = (keyword: string) => [before.schema.get(keyword).value, after.schema.get(keyword).value] as const;
  const [oldStep, newStep] = both("multipleOf");
  if (oldStep !== newStep && applies("integer")) {
    const unit = (shape: Shape) => (shape.types?.join() === "integer" ? 1 : undefined);
    const [was, now] = [oldStep ?? unit(before), newStep ?? unit(after)];
    const says = changedFrom("multipleOf", oldStep, newStep);
    if (was !== now) note(atKeyword(step, "multipleOf"), says, !divides(now, was), !divides(was, now));
  }

  const isUnique = after.schema.is("uniqueItems");
  if (before.schema.is("uniqueItems") !== isUnique && applies("array"))
    note(
      atKeyword(step, "uniqueItems"),
      `${isUnique ? "may no longer" : "may now"} repeat an item`,
      isUnique,
      !isUnique,
    );

  // A parameter's own is compared with its style.
  const [wasList = "csv", nowList = "csv"] = both("collectionFormat");
  if (wasList !== nowList && ![before, after].some(({ schema }) => schema.node.has("in"))) {
    const says = changedFrom("its collectionFormat", wasList, nowList);
    step.note({ ...atKeyword(step, "collectionFormat"), kind: "serialisation-changed", says, harms: incomparable });
  }
  if (applies("string")) comparePatterns(step);
}

const divides = (divisor: unknown, multiple: unknown) =>
  typeof divisor !== "number" ||
  (typeof multiple === "number" && Math.abs(multiple / divisor - Math.round(multiple / divisor)) < 1e-9);

/** Clients do not hold a response to its pattern, so only a request can break. */
function comparePatterns(step: Step): void {
  const patternsOf = ({ schema }: Shape) => schema.parts.flatMap((part) => part.get("pattern").text ?? []);
  const [olds, news] = [patternsOf(step.before), patternsOf(step.after)];
  if (olds.toSorted().join("\n") === news.toSorted().join("\n")) return;
  const stricter = news.find((now) => !(olds.length > 0 ? olds : [undefined]).some((was) => includesPattern(now, was)));
  step.note({
    ...atKeyword(step, "pattern"),
    kind:
      stricter === undefined ? "constraint-widened" : olds.length > 0 ? "constraint-changed" : "constraint-narrowed",
    says:
      stricter !== undefined && olds.includes(news[0] ?? "")
        ? `must now also match ${code(stricter)}`
        : changedFrom("the pattern", olds[0], news[0]),
    harms: { request: stricter !== undefined },
  });
}
