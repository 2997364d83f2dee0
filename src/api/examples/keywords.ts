import { Ajv } from "ajv";
import { fullFormats } from "ajv-formats/dist/formats.js";
import { onceByText } from "../../contract/maps.ts";
import type { Json } from "../../source/json.ts";
import { safePatterns } from "./safe-pattern.ts";

const formats = {
  "date-time": fullFormats["date-time"],
  date: fullFormats.date,
  uuid: fullFormats.uuid,
  int32: fullFormats.int32,
  // ajv's own refuses the fractions of a second that ISO 8601 allows.
  duration: /^-?P(?=.)(\d+(\.\d+)?[YMWD])*(T(\d+(\.\d+)?[HMS])+)?$/,
  // Services' URLs hold spaces and placeholders; what matters is that it is absolute.
  uri: /^[a-z][a-z0-9+.-]*:\S/i,
  url: /^[a-z][a-z0-9+.-]*:\S/i,
  byte: /^[A-Za-z0-9+/]*={0,2}$/,
  "arm-id": /^\/[^/]+\/[^/]/,
};

/** The keywords that judge a value alone, without looking at what is inside it. */
export const localKeywords = new Set(
  "type const enum format pattern minLength maxLength minimum maximum exclusiveMinimum exclusiveMaximum minItems maxItems uniqueItems minProperties maxProperties".split(
    " ",
  ),
);

/**
 * Judges with ajv, one keyword at a time. Compiling each operation's whole schema would take seconds on a large API;
 * the distinct keywords are a few dozen, and each verdict then names the one line of the spec that it rests on.
 */
export function keywordJudge() {
  const options = { strict: false, meta: false, validateSchema: false, logger: false, formats } as const;
  const ajv = new Ajv({ ...options, code: { optimize: false, regExp: safePatterns() } });
  const compile = (schema: string) => {
    try {
      return ajv.compile(JSON.parse(schema));
    } catch {
      // A keyword that makes no sense is the spec's fault, not the example's.
      return undefined;
    }
  };
  const judgeBy = onceByText((schema) => {
    const fits = compile(schema);
    const judge = (value: Json) => (!fits || fits(value) ? undefined : fits.errors?.[0]?.message);
    // Each guarded match starts a thread, and examples repeat their names.
    return { judge, match: onceByText<string | undefined>(judge) };
  });
  /** ajv's words for what is wrong, if anything is. */
  return (keyword: string, setting: Json, value: Json): string | undefined => {
    // Each enum is different, and one that holds the value needs no compiling.
    if (keyword === "enum" && Array.isArray(setting) && setting.includes(value)) return undefined;
    const { judge, match } = judgeBy(JSON.stringify({ [keyword]: setting }));
    return keyword === "pattern" && typeof value === "string" ? match(value) : judge(value);
  };
}
