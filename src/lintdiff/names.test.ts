import { expect, test } from "vitest";
import { lintDiffSeverities } from "./lint.ts";
import { namesRule, warningRules } from "./names.ts";

test("the listed warnings are the linter's own", async () => {
  const warnings = [...(await lintDiffSeverities())].filter(([, severity]) => severity === "warning");
  expect(warningRules).toEqual(warnings.map(([name]) => name).sort());
});

test("a rule is named in any letter case, or by its old id", () => {
  const codes = ["guidusage", "R3017", "R3018", "Guid"];
  expect(codes.map((code) => namesRule(code, "GuidUsage"))).toEqual([true, true, false, false]);
});
