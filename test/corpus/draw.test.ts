import { expect, test } from "vitest";
import { type Drawable, draw } from "./draw.ts";

const many = (count: number, rule: string, service: string, severity: Drawable["severity"]): Drawable[] =>
  Array.from({ length: count }, (_, index) => ({ id: `${rule} ${service} ${index}`, rule, service, severity }));

const findings = [
  ...many(500, "loud", "large", "warning"),
  ...many(5, "loud", "small", "warning"),
  ...many(5, "quiet", "large", "suggestion"),
  ...many(20, "grave", "large", "blocking"),
];

test("no rule, service or severity fills the sample", () => {
  const counts: Record<string, number> = {};
  for (const { rule, service } of draw(findings, 1, 16))
    counts[`${rule} ${service}`] = (counts[`${rule} ${service}`] ?? 0) + 1;
  expect(counts).toEqual({ "grave large": 8, "quiet large": 4, "loud large": 2, "loud small": 2 });
});

test("the seed alone decides the sample", () => {
  expect(draw(findings.toReversed(), 1, 16)).toEqual(draw(findings, 1, 16));
  expect(draw(findings, 2, 16)).not.toEqual(draw(findings, 1, 16));
});
