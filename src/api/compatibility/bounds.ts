import type { Node } from "../node.ts";
import { code } from "../phrases.ts";
import { type Change, incomparable } from "./change.ts";
import {
  boundOf,
  boundText,
  byStrictness,
  closedValuesOf,
  divides,
  exclusiveOf,
  keepsWithin,
  limits,
  maxItemsOf,
  stepsOf,
  uniquenessOf,
} from "./limits.ts";
import { changedFrom } from "./name.ts";
import type { Step } from "./pair.ts";
import { includesPattern } from "./pattern.ts";
import { patternRunnerOf } from "./pattern-runner.ts";
import { appliesTo, isWhole, type Shape } from "./shape.ts";
import { atKeyword } from "./site.ts";

export function compareBounds(step: Step): void {
  const { before, after } = step;
  const applies = (type: string) => appliesTo(type, before, after);
  const note = (
    site: Pick<Change, "name" | "at" | "facts">,
    says: string,
    request: boolean,
    response: boolean,
    isIdle = false,
  ) => {
    const kind = request === response ? "constraint-changed" : request ? "constraint-narrowed" : "constraint-widened";
    step.note({ ...site, kind, says, harms: isIdle ? {} : { request, response } });
  };

  const areWhole = isWhole(before) && isWhole(after);
  for (const limit of limits.filter(({ type }) => applies(type))) {
    const [was, now] = [boundOf(before, limit, areWhole), boundOf(after, limit, areWhole)];
    const order = byStrictness(now, was);
    if (order === 0) continue;
    const says = changedFrom(`the ${limit.keyword}`, boundText(was, limit), boundText(now, limit));
    const site = atKeyword(step, (now.node ?? was.node)?.key ?? limit.keyword, was.node, now.node);
    const flags = [was, now].map(({ node }) => node?.parent?.get(exclusiveOf[limit.keyword] ?? limit.keyword));
    const isIdle = order > 0 ? keepsWithin(before, limit, now) : keepsWithin(after, limit, was);
    note({ ...site, facts: [site.facts, flags.filter((flag) => flag?.exists)] }, says, order > 0, order < 0, isIdle);
  }

  const both = (keyword: string) => [before.schema.get(keyword).value, after.schema.get(keyword).value] as const;
  const [olds, news] = [stepsOf(before), stepsOf(after)];
  const [lost, gained] = [unmetBy(after, olds), unmetBy(before, news)];
  if ((lost || gained) && applies("integer")) {
    const [was, now] = [lost ?? olds[0], gained ?? news[0]];
    note(atKeyword(step, "multipleOf", was, now), changedFrom("multipleOf", was?.value, now?.value), !!gained, !!lost);
  }

  const [wasSet, isSet] = [uniquenessOf(before), uniquenessOf(after)];
  if (!wasSet !== !isSet && applies("array")) {
    const says = `${isSet ? "may no longer" : "may now"} repeat an item`;
    const isIdle = maxItemsOf(isSet ? before : after) < 2;
    note(atKeyword(step, "uniqueItems", wasSet, isSet), says, !!isSet, !isSet, isIdle);
  }

  // A parameter's own is compared with its style.
  const [wasList = "csv", nowList = "csv"] = both("collectionFormat");
  if (wasList !== nowList && ![before, after].some(({ schema }) => schema.node.has("in"))) {
    const says = changedFrom("its collectionFormat", wasList, nowList);
    step.note({ ...atKeyword(step, "collectionFormat"), kind: "serialisation-changed", says, harms: incomparable });
  }
  if (applies("string")) comparePatterns(step);
}

/** The first of `steps` that its values need not be multiples of. */
function unmetBy(shape: Shape, steps: readonly Node[]): Node | undefined {
  const own = [...stepsOf(shape).map(({ value }) => value), shape.types?.join() === "integer" ? 1 : undefined];
  const isMet = ({ value }: Node) =>
    own.some((step) => divides(value, step)) || closedValuesOf(shape)?.every((it) => divides(value, it));
  return steps.find((step) => !isMet(step));
}

/** Clients do not hold a response to its pattern, so only a request can break. */
function comparePatterns(step: Step): void {
  const patternsOf = ({ schema }: Shape) => schema.parts.flatMap((part) => part.get("pattern").text ?? []);
  const [olds, news] = [patternsOf(step.before), patternsOf(step.after)];
  if (olds.toSorted().join("\n") === news.toSorted().join("\n")) return;
  const stricter = news.find((now) => !(olds.length > 0 ? olds : [undefined]).some((was) => includesPattern(now, was)));
  const listed = closedValuesOf(step.before);
  const compile = patternRunnerOf(step.apis.after);
  const isIdle = news.every((now) => listed?.every((value) => compile(now).test(String(value))));
  step.note({
    ...atKeyword(step, "pattern"),
    kind:
      stricter === undefined ? "constraint-widened" : olds.length > 0 ? "constraint-changed" : "constraint-narrowed",
    says:
      stricter !== undefined && olds.includes(news[0] ?? "")
        ? `must now also match ${code(stricter)}`
        : changedFrom("the pattern", olds[0], news[0]),
    harms: { request: stricter !== undefined && !isIdle },
  });
}
