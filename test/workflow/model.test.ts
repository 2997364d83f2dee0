import { expect, onTestFinished, test } from "vitest";
import { issueCommentEvent } from "../fake-github/index.ts";
import { cart, inCart, overrun } from "../support/cart.ts";
import { modelKey, modelServer } from "../support/model-server.ts";
import { asking, reviewScript, ruling } from "../support/review-script.ts";
import { callerWorkflow, lineUnder, openScene, reviewsOn, summaryOn } from "../support/scene.ts";
import { runWorkflow } from "./support/run-workflow.ts";

/** The example caller, with its lines for a model switched on. */
const callerFor = (url: string) =>
  callerWorkflow("countersign.yml")
    .replace(/^ {4}# (with:|secrets:| {2}\S)/gm, "    $1")
    .replace(/model: PROVIDER.*/, `model: openai:one\n      critic-model: anthropic:two\n      model-url: ${url}`);

test("a model's findings are posted as its critic rules, and a rerun in other words opens no thread", async () => {
  const disputed = inCart("average", { message: "It divides by zero." });
  const refuted = inCart("cheapest", { message: "It sorts the wrong way." });
  const server = await modelServer(
    reviewScript({
      reading: "Totals should count each item's quantity.",
      findings: [overrun, disputed, refuted],
      ruling: ({ material }) =>
        ruling(material.includes("wrong way") ? "refute" : material.includes("by zero") ? "dispute" : "concur"),
    }),
  );
  onTestFinished(server.close);
  const { github, repository, pull } = await openScene(
    { [cart.file]: cart.before },
    { files: { [cart.file]: cart.after }, fork: true },
  );
  const review = async () => {
    const { jobs, log } = await runWorkflow(github, repository, {
      caller: callerFor(server.url),
      event: "issue_comment",
      payload: issueCommentEvent(pull, pull.comment("maintainer", "/review")),
      secrets: { COUNTERSIGN_MODEL_KEY: modelKey },
    });
    expect([jobs["review.post"]?.result, jobs["review.finish"]?.result], log).toEqual(["success", "success"]);
  };
  const posted = () =>
    pull.threads.map((thread) => [
      /Blocking|Warning/.exec(thread.comments[0]?.body ?? "")?.[0],
      lineUnder(thread),
      thread.comments.length,
    ]);
  const twoThreads = [
    ["Blocking", "for (let i = 0; i <= items.length; i++) {", 1],
    ["Warning", "export const average = (items) => total(items) / items.length;", 1],
  ];

  await review();
  expect(posted()).toEqual(twoThreads);
  expect(reviewsOn(pull)).toEqual(["CHANGES_REQUESTED"]);
  const summary = summaryOn(pull);
  expect(summary).toMatch(/<summary>[^<]*[Dd]ropped((?!<\/details>).)*wrong way.*?refuted it/s);
  expect(summary.match(/wrong way/g)).toHaveLength(1);
  expect(summary).toContain("Totals should count each item's quantity.");
  expect(summary).toMatch(/openai:one`: 2 requests.*anthropic:two`: 3 requests/s);
  expect(new Set(asking(server.requests, "verdict").map(({ model }) => model))).toEqual(new Set(["two"]));
  expect(JSON.stringify(github.writes)).not.toContain(modelKey);

  // The first is now pinned on the next line, so only the thread judge can know it for the same fault.
  server.script = reviewScript({
    findings: [
      inCart("sum += items[i]", { message: "The last `items[i]` is undefined." }),
      { ...disputed, message: "An empty cart has no mean.", severity: "warning" },
    ],
    yes: ({ instructions }) => instructions.includes("already raise"),
  });
  await review();
  expect(posted()).toEqual(twoThreads);
  expect(reviewsOn(pull)).toEqual(["CHANGES_REQUESTED"]);
});
