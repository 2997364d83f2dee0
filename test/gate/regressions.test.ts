import { expect, test } from "vitest";
import { commit, git } from "../support/files.ts";
import { node } from "./languages.ts";
import { buggy, fixed, gateAfter, projectIn, trueFix } from "./project.ts";

/** `main` has a fix of `add`, with its test. */
function afterFix(how: "squash" | "merge" | "feature" | "old" = "squash"): string {
  const root = projectIn(node, {}, { tests: { runs: 1 } });
  git(root, "remote", "add", "origin", "git@github.com:owner/calc.git");
  if (how === "old") process.env.GIT_COMMITTER_DATE = "2001-01-01T00:00:00Z";
  try {
    commit(root, trueFix(), how === "merge" || how === "feature" ? "Change add" : "Fix add (#12)");
  } finally {
    delete process.env.GIT_COMMITTER_DATE;
  }
  git(root, "switch", "--quiet", "main");
  const merge = ["--no-ff", "--message", "Merge pull request #12 from author/change\n\nFix add"];
  git(root, "merge", "--quiet", ...(how === "merge" ? merge : []), "change");
  commit(root, { "README.md": "Later" });
  git(root, "switch", "--quiet", "--create", "next");
  return root;
}

test.each(["squash", "merge"] as const)("taking back a %s-merged fix is a REVERT, and its tests run", async (how) => {
  expect(await gateAfter(afterFix(how), node.library(buggy))).toMatchObject({
    result: "FAILED",
    tests: [{ name: "adds", verdict: "broken-by-fix", regression: true }],
    regressions: {
      result: "REVERT",
      matches: [
        {
          file: "src/calc.js",
          fix: { id: "#12", url: "https://github.com/owner/calc/pull/12" },
          lines: ["export const add = (a, b) => a + b;"],
          tests: ["src/add.test.js"],
        },
      ],
    },
  });
});

test("removing other lines is an OVERLAP, whose passing tests prove nothing and block nothing", async () => {
  const gate = await gateAfter(afterFix(), node.library({ ...fixed, double: "a + a" }));
  expect(gate).toMatchObject({ result: "SKIPPED", regressions: { result: "OVERLAP" }, tests: [{ regression: true }] });
});

test("the history follows a rename", async () => {
  const root = afterFix();
  git(root, "mv", "src/calc.js", "src/sums.js");
  git(root, "branch", "--force", "main", commit(root, { "src/add.test.js": null }, "Rename"));
  const gate = await gateAfter(root, { "src/sums.js": "" });
  expect(gate).toMatchObject({ tests: [], regressions: { result: "REVERT" } });
});

test.each([
  ["only adding lines", "squash", { ...fixed, triple: "a * 3" }],
  ["taking back what fixed no bug", "feature", buggy],
  ["taking back a fix older than six months", "old", buggy],
] as const)("%s is CLEAN", async (_, how, functions) => {
  const gate = await gateAfter(afterFix(how), node.library(functions));
  expect(gate).toMatchObject({ tests: [], regressions: { result: "CLEAN", matches: [] } });
});
