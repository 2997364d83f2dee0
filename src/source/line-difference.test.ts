import fc from "fast-check";
import { expect, test } from "vitest";
import { lineDifference, linesOnlyIn } from "./line-difference.ts";

const lines = fc.array(fc.constantFrom("", "a", "b\r", "c".repeat(700), "d".repeat(1023)), { maxLength: 8 });

test("skipping the shared start and end changes no count", () => {
  fc.assert(
    fc.property(lines, lines, lines, lines, (start, was, is, end) => {
      const [before = "", after = ""] = [was, is].map((middle) => [...start, ...middle, ...end].join("\n"));
      const added = linesOnlyIn(after, before).length;
      const kept = linesOnlyIn(after, "").length - added;
      expect(lineDifference(before, after)).toEqual({ added, removed: linesOnlyIn(before, after).length, kept });
    }),
    { seed: 1, numRuns: 500 },
  );
});
