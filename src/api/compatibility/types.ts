import { code } from "../phrases.ts";
import { changedFrom } from "./name.ts";
import type { Step } from "./pair.ts";
import { covers, isWhole, type Shape, scalars } from "./shape.ts";
import { atKeyword } from "./site.ts";

const within = (inner: Shape, outer: Shape) => inner.types?.every((type) => covers(outer.types, type)) ?? !outer.types;

const valuesWithin = (inner: Shape, outer: Shape) =>
  within({ ...inner, types: inner.types?.map((it) => (it === "number" && isWhole(inner) ? "integer" : it)) }, outer);

const typeText = ({ types }: Shape) => (types ? code(types.join(" or ") || "nothing") : "any");

/** False when the types have nothing in common, so that no other keyword is worth comparing. */
export function compareTypes(step: Step): boolean {
  const { before, after, asText, note } = step;
  if (within(before, after) && within(after, before)) {
    const [was, now] = [before, after].map(({ schema }) => schema.type);
    if (!was !== !now)
      note({ ...atKeyword(step, "type"), kind: "type-changed", says: changedFrom("the stated type", was, now) });
    return true;
  }
  const [keepsAll, addsNone] = [valuesWithin(before, after), valuesWithin(after, before)];
  const readsAs = (text: Shape, { types }: Shape) =>
    asText && covers(text.types, "string") && !!types?.every((it) => scalars.includes(it));
  const readsAsString = readsAs(after, before);
  const isStillText = readsAs(before, after) && !before.values && !before.schema.get("format").exists;
  note({
    ...atKeyword(step, "type"),
    kind: "type-changed",
    says: `changed type from ${typeText(before)} to ${typeText(after)}`,
    harms: { request: !keepsAll && !readsAsString, response: !addsNone && !isStillText, sdk: true },
    gone: [before.schema],
  });
  return keepsAll || addsNone || readsAsString || !!before.types?.some((type) => covers(after.types, type));
}

/** From narrowest to widest. A number without a format is as wide as the widest. */
const ladders = [
  ["int8", "int16", "int32", "int64", undefined],
  ["uint8", "uint16", "uint32", "uint64"],
  ["uint8", "int16", "int32", "int64"],
  ["uint16", "int32"],
  ["uint32", "int64"],
  ["uint16", "int64"],
  ["int32", "double", undefined],
  ["float", "double", undefined],
  ["uri", "uri-reference"],
];
const asGoodAsNone: unknown[] = ["int64", "double"];
/** They say how to show or link a string, not what it can be. */
const hints: unknown[] = ["password", "arm-id"];

const fits = (inner: string | undefined, outer: string | undefined) =>
  outer === undefined ||
  (inner === undefined && asGoodAsNone.includes(outer)) ||
  ladders.some((ladder) => inner && ladder.includes(inner) && ladder.indexOf(inner) < ladder.indexOf(outer));

function formatOf({ schema }: Shape): string | undefined {
  // Swagger, OpenAPI 3.0 and 3.1 each spell a file, and base64, in their own way.
  if (schema.type === "file" || schema.get("contentMediaType").text === "application/octet-stream") return "binary";
  return schema.get("format").text ?? (schema.get("contentEncoding").text === "base64" ? "byte" : undefined);
}

export function compareFormat(step: Step): void {
  const [stated, nowStated] = [formatOf(step.before), formatOf(step.after)];
  const [was, now] = [stated, nowStated].map((format) => (hints.includes(format) ? undefined : format));
  if (stated !== nowStated) {
    // A reader of floats only rounds a double.
    const isRounded = was === "float" && fits(was, now);
    const isImplied = step.apis.after.isArm && was === undefined && now === "int32";
    const isSameWidth = was === now || isImplied || (fits(was, now) && fits(now, was));
    // An SDK gives a number without a format 32 bits, and a string with an unknown one no type of its own.
    const sdk = was !== now && ![was, now].every((format) => ["int32", "uuid", "uri", undefined].includes(format));
    step.note({
      ...atKeyword(step, "format"),
      kind: "format-changed",
      says: changedFrom("the format", stated, nowStated),
      harms: { request: !isSameWidth && !fits(was, now), response: !isSameWidth && !isRounded && !fits(now, was), sdk },
    });
  }
  for (const keyword of ["contentMediaType", "contentEncoding"]) {
    const [old, current] = [step.before, step.after].map(({ schema }) => schema.get(keyword).text);
    if (old === undefined || current === undefined || old === current) continue;
    const says = changedFrom(`its ${keyword}`, old, current);
    step.note({ ...atKeyword(step, keyword), kind: "format-changed", says, harms: { request: true, response: true } });
  }
}
