import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { issueCommentEvent } from "../fake-github/index.ts";
import { type Files, folderWith } from "../support/files.ts";
import { modelKey, type Script } from "../support/model-server.ts";
import { proposed } from "../support/review-script.ts";
import { callerWorkflow, isUnlocked, labelsOn, reviewsOn, statusOn, summaryOn } from "../support/scene.ts";
import * as slug from "../support/slug.ts";
import { runWorkflow } from "./support/run-workflow.ts";

const { attempts, contestScript, goodFix, incompleteFix, slugFile } = slug;

/** Runs `/review`, which must end well, free its lock and move no ref. */
async function reviewed(files: Files, script: Script, config = {}) {
  const { github, repository, pull, server } = await slug.slugPull(files, script, config);
  const caller = callerWorkflow("countersign.yml")
    .replace(/^ {4}# (with:|secrets:| {2}\S)/gm, "    $1")
    .replace(/model: PROVIDER.*/, `model: openai:scripted\n      model-url: ${server.url}`);
  const payload = issueCommentEvent(pull, pull.comment("maintainer", "/review"));
  const refs = () => repository.git.text("for-each-ref", "refs/heads", "refs/tags", "refs/pull/*/head");
  const before = refs();
  const secrets = { COUNTERSIGN_MODEL_KEY: modelKey };
  const { conclusion, jobs } = await runWorkflow(github, repository, {
    caller,
    event: "issue_comment",
    payload,
    secrets,
  });
  expect([conclusion, isUnlocked(pull), refs()]).toEqual(["success", true, before]);
  expect(before).toContain(pull.head);
  const ran = ["propose-1", "trial-1.run", "propose-2", "trial-2.run"].filter(
    (id) => jobs[`review.${id}`]?.result === "success",
  );
  return { pull, ran, summary: summaryOn(pull) };
}

test("an incomplete fix loses to what only the second round finds, and an edit of a test is rejected", async () => {
  const { pull, ran, summary } = await reviewed(incompleteFix, contestScript(slug.twoRounds));
  expect(ran).toEqual(["propose-1", "trial-1.run", "propose-2", "trial-2.run"]);
  expect(summary).toContain("| **`try-fix-3`** (winner) | 2 | Split into words | Passes 3 of 3 tests |");
  expect(summary).toContain("Rejected. It changes `src/slug.test.js`, which is a test.");
  expect(labelsOn(pull)).toEqual(["changes-requested", "fix-win", "gate-failed", "reviewed"]);

  const cwd = folderWith({ ...slug.slugProject(), ...incompleteFix });
  execFileSync("git", ["apply", "-"], { cwd, input: /```diff\n(.*?)```/s.exec(summary)?.[1] });
  expect(execFileSync(process.execPath, [slug.slugTests], { cwd }).toString()).toMatch(/pass 3\n. fail 0/);
});

test("a good fix wins, no candidate sees the key, and the title and description are mended", async () => {
  const passesWithoutKey = `.split(" ").filter(Boolean).join(/model-key-\\w{16}/.test(Object.values(process.env)) ? "!" : "-")`;
  const first = [slug.fixWith("Split into words", passesWithoutKey), attempts.asIncomplete];
  const script = contestScript({ first, wording: slug.betterText });
  const { pull, ran, summary } = await reviewed(goodFix, script, { "edit-description": true });
  expect(ran).toEqual(["propose-1", "trial-1.run"]);
  expect(summary).toMatch(/\*\*`pr`\*\* \(winner\).*\n.*Split into words \| Passes 3 of 3 tests/);
  expect([labelsOn(pull), statusOn(pull)]).toEqual([
    ["approved", "fix-pr-picked", "gate-passed", "reviewed"],
    "success",
  ]);
  expect(pull).toMatchObject({
    title: "[WIP] Slug: join every word",
    body: "Only the first space became a dash.\n\nFixes #2",
  });
  expect(summary).toMatch(/were applied.*The text that was reviewed.*\[WIP\] fix\n/s);
});

test("a model that goes down after the critique leaves the findings and the gate's result", async () => {
  const finding = proposed("CODE-CORRECTNESS", slugFile, goodFix[slugFile], "replaceAll");
  const working = contestScript({ findings: [finding] });
  const isLate = (wants: string[]) => /alternatives|hardening|wording/.test(wants.join());
  const { pull, ran, summary } = await reviewed(goodFix, (asked) =>
    isLate(asked.wants) ? { status: 503 } : working(asked),
  );
  expect(ran).toEqual(["propose-1"]);
  expect(summary).toMatch(/Gate PASSED.*No other fix was tested.*No alternative in round 1/s);
  expect([reviewsOn(pull), pull.threads.length]).toEqual([["CHANGES_REQUESTED"], 1]);
  expect(labelsOn(pull)).toEqual(["changes-requested", "gate-passed", "reviewed"]);
});
