import { describe, expect, test } from "vitest";
import { exampleOf, reviewFiles, sampleWith } from "../../test/support/rule-tester.ts";
import { catalogue } from "./catalogue.ts";
import { isMechanical } from "./configured.ts";
import { otherNames } from "./other-names.ts";

test("every rule has an id of its own that can be a file's name", () => {
  const ids = catalogue.map(({ id }) => id);
  expect(new Set(ids.map((id) => id.toLowerCase())).size).toBe(ids.length);
  expect(ids.filter((id) => !/^[A-Za-z][A-Za-z0-9-]+$/.test(id))).toEqual([]);
});

test("each other name leads to a rule, and is no rule's own id", () => {
  const ids = new Set(catalogue.map(({ id }) => id));
  expect(Object.entries(otherNames).filter(([name, id]) => ids.has(name) || !ids.has(id))).toEqual([]);
});

test("the sample service breaks no rule", async () => {
  const review = await reviewFiles({ after: sampleWith() });
  expect(review.findings.map(({ rule, message }) => `${rule}: ${message}`)).toEqual([]);
  expect(review.outcome).toBe("clean");
});

describe.each(catalogue.filter(isMechanical))("$id", (rule) => {
  const review = (before: "good" | "bad", after: "good" | "bad", prefix = "") => {
    const files = exampleOf(rule, after);
    // Every line moves, and nothing else changes.
    const shifted = Object.fromEntries(Object.entries(files).map(([file, text]) => [file, prefix + text]));
    return reviewFiles({ before: exampleOf(rule, before), after: shifted, rules: [rule] });
  };

  test("finds its bad example, as new, and the critic agrees", async () => {
    const { findings } = await review("good", "bad");
    expect(findings.map(({ classification }) => classification)).toContain("new");
    expect(findings.map(({ classification }) => classification)).not.toContain("existing");
  });

  if (rule.check ?? rule.checkFiles) {
    test("is silent on its good example", async () => {
      expect((await reviewFiles({ after: exampleOf(rule, "good"), rules: [rule] })).findings).toEqual([]);
    });

    test("knows its bad example again, by the same id, after the lines move", async () => {
      const [first, again] = [await review("good", "bad"), await review("bad", "bad", "\n")];
      expect(again.findings.filter(({ classification }) => classification === "new")).toEqual([]);
      expect(again.findings.map(({ id }) => id)).toEqual(expect.arrayContaining(first.findings.map(({ id }) => id)));
    });
  } else {
    test("is silent when only the lines move", async () => {
      expect((await review("good", "good", "\n")).findings).toEqual([]);
    });
  }
});
