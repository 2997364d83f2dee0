import { expect, test } from "vitest";
import type { Candidate, Proposals } from "../contract/candidates.ts";
import type { Gate, GateTest, TestStatus, Trial } from "../contract/gate.ts";
import { compare, withTrials } from "./compare.ts";
import { diffOf } from "./diff.ts";
import { leavesRoom } from "./rank.ts";
import { canJudge, hasCodeFix } from "./yardstick.ts";

const rows = {
  mended: ["failed", "passed", "proves-fix"],
  open: ["failed", "failed", "fails"],
  open2: ["failed", "failed", "fails"],
  old: ["passed", "passed", "passes-anyway"],
  broken: ["passed", "failed", "broken-by-fix"],
  flaky: ["failed", "flaky", "flaky"],
} as const;
type Name = keyof typeof rows;

function gateOf(...names: Name[]): Gate {
  const tests = names.map((name): GateTest => {
    const [withoutFix, withFix, verdict] = rows[name];
    return { suite: "node", name, withoutFix, withFix, verdict };
  });
  return {
    schemaVersion: 1,
    result: "FAILED",
    reason: "",
    fixFiles: [],
    testFiles: [],
    tests,
    removed: [],
    problems: [],
  };
}

const trialOf = (passed: string, rest: TestStatus = "failed"): Trial => ({
  result: "FAILED",
  reason: "",
  problems: [],
  tests: [...Object.keys(rows), "deep", "extra"].map((name) => ({
    suite: "node",
    name,
    status: passed.split(" ").includes(name) ? "passed" : rest,
  })),
});

const diff = diffOf([{ file: "a.js", before: "a\n", after: "b\n" }]);
const fix = (trial?: Trial, more: Partial<Candidate> = {}): Candidate => ({
  ...{ name: "try-fix-1", round: 1, idea: "", diff, removes: [], trial },
  ...more,
});
const proposed = (...candidates: Candidate[]): Proposals => ({
  ...{ schemaVersion: 1, round: 1, answered: true },
  ...{ candidates, notes: [], usage: [] },
});
const winner = (gate: Gate, ...candidates: Candidate[]) => compare(proposed(...candidates), gate).winner;

const gate = gateOf("mended", "open", "open2", "old", "flaky");
const removes = { removes: ["a123456789"] };

test.each<[string, Candidate, string]>([
  ["passes more", fix(trialOf("mended old open")), "try-fix-1"],
  ["ties", fix(trialOf("mended old")), "pr"],
  ["ties, and removes a Blocking finding", fix(trialOf("mended old"), removes), "try-fix-1"],
  ["removes a Blocking finding, and passes less", fix(trialOf("mended"), removes), "pr"],
  ["mends two tests and breaks one", fix(trialOf("mended open open2")), "pr"],
  ["has a test skipped", fix(trialOf("mended open open2", "skipped")), "pr"],
  ["passes a test only now and then", fix(trialOf("mended old", "flaky")), "pr"],
  ["passes only more tests that say nothing", fix(trialOf("mended old flaky extra")), "pr"],
])("an alternative that %s", (_, candidate, expected) => expect(winner(gate, candidate)).toBe(expected));

test("tests come before findings, and the hardened pull request before an equal alternative", () => {
  const hardened = fix(trialOf("mended old"), { name: "pr-plus-reviewer", ...removes });
  expect(winner(gate, hardened, fix(trialOf("mended old open")))).toBe("try-fix-1");
  expect(winner(gate, fix(trialOf("mended old"), removes), hardened)).toBe("pr-plus-reviewer");
  expect(compare(proposed(hardened), gate)).toMatchObject({ diff, replaces: [] });
});

test("taking the change out is no fix, though it passes more", () => {
  expect(winner(gateOf("open", "broken"), fix(trialOf("broken"), removes))).toBe("pr");
  expect(winner(gateOf("open", "broken"), fix(trialOf("broken open")))).toBe("try-fix-1");
});

test("deep tests count", () => {
  const deep = { ...trialOf(""), tests: [{ suite: "node", name: "deep", status: "failed" as const }], categories: [] };
  expect(winner({ ...gate, deep }, fix(trialOf("mended old deep")))).toBe("try-fix-1");
});

test("an untested candidate cannot win, and the pull request does not win against it alone", () => {
  const problems = [{ suite: "deep", reason: "The setup failed.", output: "" }];
  for (const trial of [undefined, { ...trialOf("mended old open open2"), problems }]) {
    expect(winner(gate, fix(trial, removes))).toBeNull();
    expect(winner(gate, fix(trial, removes), fix(trialOf("old"), { name: "try-fix-2" }))).toBe("pr");
  }
});

test("a trial's report counts only for the candidates that it was given", () => {
  const earlier = [fix(trialOf("old")), fix(undefined, { name: "try-fix-2", diff: undefined, rejected: "No." })];
  const results = ["pr", "try-fix-1", "try-fix-2", "try-fix-3"].map((name) => ({ name, trial: trialOf("open") }));
  expect(withTrials(proposed(...earlier), { schemaVersion: 1, results }).candidates).toEqual(earlier);
});

test("there is room while a test fails or a Blocking finding stands", () => {
  expect(leavesRoom([], gate, 0)).toBe(true);
  expect(leavesRoom([], gateOf("mended"), 0)).toBe(false);
  expect(leavesRoom([], gateOf("mended"), 1)).toBe(true);
  expect(leavesRoom([fix(trialOf("mended"), removes)], gateOf("mended"), 1)).toBe(false);
});

test("fixes are compared only by tests of which one shows the bug, and only fixes in code", () => {
  expect([gate, gateOf("old", "broken", "flaky"), { ...gate, result: "INCONCLUSIVE" as const }].map(canJudge)).toEqual([
    true,
    false,
    false,
  ]);
  expect(hasCodeFix({ fixFiles: ["api.json", "api.yaml", "main.tsp"] })).toBe(false);
  expect(hasCodeFix({ fixFiles: ["api.json", "a.go"] })).toBe(true);
});
