import { expect, test } from "vitest";
import { projectRoot } from "../support/corpus.ts";
import { callerWorkflow } from "../support/scene.ts";
import { parseWorkflow, readWorkflow } from "../workflow/support/files.ts";

// In a group without a queue, a newcomer cancels the run that waits, and any comment is a newcomer.
test("no comment can cancel a review: only the trigger is in a group, and that group queues", () => {
  const workflows = [
    readWorkflow(projectRoot, ".github/workflows/review.yml"),
    parseWorkflow(callerWorkflow("countersign.yml")),
  ];
  expect(workflows.map(({ concurrency }) => concurrency)).toEqual([undefined, undefined]);
  const grouped = workflows.flatMap(({ jobs }) => Object.entries(jobs)).filter(([, job]) => job.concurrency);
  expect(grouped.map(([id, { concurrency }]) => [id, concurrency])).toEqual([
    ["trigger", { group: expect.stringContaining("github.event.issue.number"), queue: "max" }],
  ]);
});
