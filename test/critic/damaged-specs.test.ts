import fc from "fast-check";
import { expect, test } from "vitest";
import { sampleSpec } from "../../src/rules/sample.ts";
import { folderSession } from "../../src/stages/local.ts";
import { runReview } from "../../src/stages/review.ts";
import { folderWith } from "../support/files.ts";
import { sampleWith } from "../support/rule-tester.ts";

const placesIn = (value: unknown, at: string[]): string[][] =>
  typeof value === "object" && value !== null
    ? Object.entries(value).flatMap(([key, member]) => [[...at, key], ...placesIn(member, [...at, key])])
    : [];

const spec = JSON.parse(sampleWith()[sampleSpec] ?? "");
const places = ["paths", "definitions", "parameters", "securityDefinitions"].flatMap((key) =>
  placesIn(spec[key], [key]),
);
const junk = [undefined, null, "", "x", 1, true, [], {}, [null], [{}], { $ref: "#/nowhere" }, { $ref: "#" }];
const damage = fc.record({ at: fc.constantFrom(...places), value: fc.constantFrom<unknown>(...junk) });

test("whatever stands in a spec, no rule throws and none claims what is false", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(damage, { minLength: 8, maxLength: 8 }), fc.boolean(), async (edits, isRepair) => {
      // The deepest first, so that each edit still finds its place.
      const damaged = folderWith(sampleWith(...edits.toSorted((a, b) => b.at.length - a.at.length)));
      const whole = folderWith(sampleWith());
      const sides = isRepair ? { before: damaged, after: whole } : { before: whole, after: damaged };
      const { review } = await runReview(await folderSession({ cwd: whole, ...sides, options: {} }));
      expect([review.dropped, review.failures]).toEqual([[], []]);
    }),
    { seed: 1, numRuns: 40 },
  );
});
