import { expect, test } from "vitest";
import { includesPattern } from "./pattern.ts";

test.each([
  ["^[a-z]+$", ".*"],
  ["^[a-z]+$", "^[a-zA-Z0-9]*$"],
  ["^\\d{3}$", "^[0-9a-f]{2,}$"],
  ["^(a|b)$", "^(?:a|b|(c|d))$"],
  ["^[^ab]$", "^[^a]$"],
])("%s is within %s, and not the reverse", (inner, outer) => {
  expect([includesPattern(outer, inner), includesPattern(inner, outer)]).toEqual([true, false]);
});

test.each([
  ["^(?![a])\\w$", "^(?![ab])\\w$"],
  ["^[a-z]+$", "^[b-z0-9]+$"],
  ["a", "^$"],
  ["^[ぁ-ん]$", "^[あ]$"],
  ["^[a]$", "^[z-a]$"],
])("%s is not taken to be within %s", (inner, outer) => {
  expect(includesPattern(outer, inner)).toBe(false);
});
