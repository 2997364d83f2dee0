import fc from "fast-check";
import { expect, test } from "vitest";
import { CheckFailures } from "../../contract/check-failures.ts";
import { validate } from "../../contract/validate.ts";
import type { Check } from "./check.ts";
import { classifyChecks } from "./classify.ts";

const green: Check = { name: "test (linux)", state: "passed" };
const red = (...lines: string[]): Check => ({
  ...green,
  state: "failed",
  log: [...lines, "##[error]Process completed with exit code 1."]
    .map((it) => `2026-01-01T00:00:00.1Z ${it}\r\n`)
    .join(""),
});
const sums = (got = 4) => red(`FAILED tests/test_sums.py::test_adds - assert ${got} == 5`);

const classify = (checks: Check[], base: Check[] = [], changedFiles = ["src/other.py"]) =>
  classifyChecks({
    checks,
    changedFiles,
    base: base.map((check, index) => ({ sha: `${index}`.repeat(40), checks: [check] })),
  });

test.each<[string, Parameters<typeof classify>, string, string]>([
  ["red here and green on the base", [[sums()], [green, green]], "pull-request", "not-ready"],
  ["the same failure on the base", [[sums()], [sums(), green]], "unrelated", "ready"],
  ["the same test with another reason", [[sums()], [sums(3)]], "needs-person", "needs-person"],
  [
    "the same failure on another platform",
    [[sums()], [{ ...sums(), name: "test (mac)" }]],
    "not-enough-data",
    "not-enough-data",
  ],
  ["the same failure in an edited test", [[sums()], [sums()], ["tests/test_sums.py"]], "needs-person", "needs-person"],
  ["a failure that the base has lost", [[sums()], [green, sums()]], "needs-person", "needs-person"],
  [
    "an error in a changed file",
    [[red("src/a.ts(3,1): error TS2304: no")], [], ["src/a.ts"]],
    "pull-request",
    "not-ready",
  ],
  [
    "a log that names nothing, on both sides",
    [[red("npm ERR! failed")], [red("npm ERR! failed")]],
    "needs-person",
    "needs-person",
  ],
  ["a full disk", [[red("tar: No space left on device")], [sums()]], "needs-person", "needs-person"],
  ["an unreadable log", [[{ ...sums(), log: undefined }]], "not-enough-data", "not-enough-data"],
  ["an unreadable log and a green base", [[{ ...sums(), log: undefined }], [green]], "not-enough-data", "not-ready"],
  ["a cancelled check", [[{ ...green, state: "cancelled" }], [green]], "not-enough-data", "not-enough-data"],
  [
    "an unrelated failure beside a pending check",
    [[sums(), { name: "lint", state: "pending" }], [sums()]],
    "unrelated",
    "not-enough-data",
  ],
  [
    "an annotation on a changed file",
    [[{ ...red(), annotations: [{ file: "src/other.py", message: "unused" }] }]],
    "pull-request",
    "not-ready",
  ],
])("%s", (_, input, cause, verdict) => {
  expect(classify(...input)).toMatchObject({ verdict, failures: [{ cause }] });
});

test("a check that another service ran keeps its link", () => {
  const url = "https://ci.example.com/1";
  expect(classify([{ ...sums(), external: true, url }]).failures).toMatchObject([{ cause: "not-enough-data", url }]);
});

test("green needs checks, and all of them finished", () => {
  const verdicts = [[green], [], [green, { ...green, state: "pending" as const }]].map((it) => classify(it).verdict);
  expect(verdicts).toEqual(["no-failures", "not-enough-data", "not-enough-data"]);
});

test("one new failure among many old ones is found and listed first", () => {
  const old = Array.from({ length: 150 }, (_, index) => `FAILED a.py::test_${index} - no`);
  const result = classify([red(...old, "FAILED b.py::test_new - no")], [red(...old)]);
  expect(result).toMatchObject({ verdict: "needs-person", omitted: 51 });
  expect(result.failures[0]?.test).toBe("b.py::test_new");
});

test("any log gives a valid answer, and a failure with no base is never ready", () => {
  const line = fc.tuple(
    fc.constantFrom("", "not ok 1 - ", "● ", "--- FAIL: ", "FAILED a.py::", "a.go:1:1: "),
    fc.string(),
  );
  const property = fc.property(fc.array(line), (lines) => {
    const { verdict } = validate(CheckFailures, classify([red(...lines.map((it) => it.join("")))]), "the answer");
    return verdict !== "ready" && verdict !== "no-failures";
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
});
