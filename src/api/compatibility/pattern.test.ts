import { expect, test } from "vitest";
import { includesPattern } from "./pattern.ts";
import { lengthsOf } from "./pattern-length.ts";

test.each([
  ["^[a-z]+$", ".*"],
  ["^[a-z]+$", "^[a-zA-Z0-9]*$"],
  ["^\\d{3}$", "^[0-9a-f]{2,}$"],
  ["^(a|b)$", "^(?:a|b|(c|d))$"],
  ["^[^ab]$", "^[^a]$"],
  ["^\\d{0,10}(\\.\\d)?$", "^-?\\d{0,10}(?:\\.\\d)?%?$"],
])("%s is within %s, and not the reverse", (inner, outer) => {
  expect([includesPattern(outer, inner), includesPattern(inner, outer)]).toEqual([true, false]);
});

test.each([
  ["^(?![a])\\w$", "^(?![ab])\\w$"],
  ["^[a-z]+$", "^[b-z0-9]+$"],
  ["a", "^$"],
  ["^1$", "^-+1$"],
  ["^1$", "^(ab)?c1$"],
  ["^(ab)+$", "^ab+$"],
  ["^a|b$", "^(a|b)$"],
  ["^[ぁ-ん]$", "^[あ]$"],
  ["^[a]$", "^[z-a]$"],
])("%s is not taken to be within %s", (inner, outer) => {
  expect(includesPattern(outer, inner)).toBe(false);
});

test("a group that only captures changes nothing", () => {
  const [plain, grouped] = ["^[a-z]+-(a|b)$", "^([a-z]+)-((a|b))$"];
  expect([includesPattern(plain, grouped), includesPattern(grouped, plain)]).toEqual([true, true]);
});

test.each([
  ["^[a-z]{3,24}$", 3, 24],
  ["^[a-z]([a-z-]{0,61}[a-z])?$", 1, 63],
  ["^(ab|c){2}\\d+$", 3, Infinity],
  ["[a-z]{3}", 3, Infinity],
  ["^a|bb$", 1, Infinity],
  ["^a+?$", 0, Infinity],
  ["^(?!a)\\w{2}$", 0, Infinity],
  ["^\\u0041$", 0, Infinity],
  ["^a)$", 0, Infinity],
])("what matches %s is from %d to %d long", (pattern, least, most) => {
  expect(lengthsOf(pattern)).toEqual([least, most]);
});
