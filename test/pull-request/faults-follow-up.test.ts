import { test } from "vitest";
import { changeTo, leakyPull } from "../support/leaky-pull.ts";
import { command } from "../support/pipeline.ts";
import { expectRecovery, flaky, killed, longTimeout, type Outcome, requestsOfReview } from "./faults.ts";

const fixed: Outcome = {
  threads: ["password: resolved, 1 replied"],
  reviews: ["DISMISSED"],
  labels: ["approved", "reviewed"],
  status: "success",
  summaries: 1,
  isUnlocked: true,
};

async function fixedPull() {
  const scene = await leakyPull();
  await command(scene);
  scene.pull.push(changeTo("nickname"));
  return scene;
}

test.each([
  ["a 500, a rate limit and a dropped connection", flaky],
  ["the job being killed", killed("job")],
])(
  "the review of a fix recovers from %s at each write that a first review lacks",
  async (_name, mishap) => {
    const requests = await requestsOfReview(await fixedPull(), fixed);
    for (const [index, { operation }] of requests.entries()) {
      if (/Reply|dismiss|resolve|remove-label/.test(operation)) {
        await expectRecovery(await fixedPull(), mishap, index + 1, fixed);
      }
    }
  },
  longTimeout,
);
