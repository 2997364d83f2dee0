import { expect, test } from "vitest";
import { claimsFix, type Described } from "./fix-claim.ts";

test.each<[Partial<Described>, boolean]>([
  [{ title: "fix(parser)!: keep commas" }, true],
  [{ title: "[iOS] Fixed a crash" }, true],
  [{ title: "net/http: fix a leak" }, true],
  [{ body: "Closes owner/repo#12" }, true],
  [{ labels: ["Bug"] }, true],
  [{ title: "Fixture for prefix tests" }, false],
  [{ title: "Fixed-width columns" }, false],
  [{ body: "<!-- Write: Fixes #123 -->\nSee #4" }, false],
])("%j claims a fix: %s", (change, expected) => {
  expect(claimsFix({ title: "Change", body: "", labels: [], ...change }, {})).toBe(expected);
});
