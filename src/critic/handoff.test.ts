import { expect, test } from "vitest";
import type { Verdict } from "../contract/verdict.ts";
import { readHandoff, writeHandoff } from "./handoff.ts";

const expected = {
  subject: "acme/specs#7",
  head: "a".repeat(40),
  base: "b".repeat(40),
  draftDigest: "c".repeat(64),
  iteration: 1,
};
const verdict: Verdict = {
  schemaVersion: 1,
  ...expected,
  tracks: { finding: "pass", graph: "pass", reconciliation: "na", coverage: "approve" },
  annotations: [
    { id: "a000000001", result: "pass", confidence: "high" },
    { id: "a000000002", result: "pass", confidence: "medium", severity: "warning" },
  ],
  fabricated: [],
  likelyMisses: [],
};
const text = writeHandoff(verdict);

test("a verdict comes back as it was written", () => {
  expect(readHandoff(text, expected)).toEqual(verdict);
  const fabricated = {
    ...verdict,
    tracks: { ...verdict.tracks, graph: "fail-fabrication" as const },
    fabricated: ["a → b: 100%"],
  };
  expect(readHandoff(writeHandoff(fabricated), expected)).toEqual(fabricated);
});

test.each([
  ["nothing", "", "`PR:`"],
  ["another pull request", text.replace("PR: acme/specs#7", "PR: acme/specs#8"), "`PR:`"],
  ["another head", text.replace("Head SHA: a", "Head SHA: d"), "`Head SHA:`"],
  ["no base", text.replace(/Ref: \w+/, "Ref: n/a"), "`Base SHA/Ref:`"],
  ["another round", text.replace("Iteration: 1", "Iteration: 4"), "`Iteration:`"],
  ["another draft", text.replace("digest: c", "digest: d"), "`Draft digest:`"],
  ["two heads", `${text}Head SHA: ${"d".repeat(40)}`, "`Head SHA:`"],
  ["a marker that is not first", `Here it is\n${text}`, "first line"],
  ["a marker at odds with the body", text.replace("finding=pass", "finding=fail"), "does not agree"],
  [
    "an unknown track value",
    text.replace("graph=pass", "graph=fine").replace("integrity: pass", "integrity: fine"),
    "unknown value",
  ],
  ["no verdict section", text.replace("### Verdict", ""), "### Verdict"],
  ["no annotations section", text.replace("### Per-finding annotations", ""), "### Per-finding"],
  ["an unknown annotation under a pass", text.replace("pass, high", "fine, high"), "do not add up"],
  ["one finding twice", `${text}- pass, high: a000000002`, "twice"],
])("%s is refused", (_, pasted, why) => {
  expect(() => readHandoff(pasted, expected)).toThrow(why);
});
