import { boundOf, closedValuesOf, limits, rangeOf } from "./limits.ts";
import { changedFrom } from "./name.ts";
import type { Step } from "./pair.ts";
import type { Shape } from "./shape.ts";
import { atKeyword } from "./site.ts";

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

/** Swagger, OpenAPI 3.0 and 3.1 each spell a file, and base64, in their own way. */
function formatOf({ schema }: Shape, other?: Shape): string | undefined {
  if (schema.type === "file") return "binary";
  const [encoding, mediaType] = [schema.get("contentEncoding").text, schema.get("contentMediaType").text];
  const stated = schema.get("format").text ?? (/^base64(url)?$/.test(encoding ?? "") ? encoding : undefined);
  if (stated !== undefined) return stated === "base64" ? "byte" : stated;
  const isFile = mediaType === "application/octet-stream" || (mediaType && other && formatOf(other) === "binary");
  return isFile ? "binary" : undefined;
}

/** Whether its enum or its bounds keep it within an integer format. */
function staysIn(shape: Shape, format: string | undefined): boolean {
  const [least = 0, most = -1] = rangeOf(format) ?? [];
  const bounds = limits.filter(({ type }) => type === "integer").map((it) => boundOf(shape, it).strictness * it.sign);
  return (closedValuesOf(shape) ?? bounds).every((it) => typeof it === "number" && it >= least && it <= most);
}

export function compareFormat(step: Step): void {
  const [stated, nowStated] = [formatOf(step.before, step.after), formatOf(step.after, step.before)];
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
      harms: {
        request: !isSameWidth && !fits(was, now) && !staysIn(step.before, now),
        response: !isSameWidth && !isRounded && !fits(now, was) && !staysIn(step.after, was),
        sdk,
      },
    });
  }
  for (const keyword of ["contentMediaType", "contentEncoding"]) {
    const [old, current] = [step.before, step.after].map(({ schema }) => schema.get(keyword).text);
    if (old === undefined || current === undefined || old === current) continue;
    const says = changedFrom(`its ${keyword}`, old, current);
    step.note({ ...atKeyword(step, keyword), kind: "format-changed", says, harms: { request: true, response: true } });
  }
}
