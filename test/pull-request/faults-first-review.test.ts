import { test } from "vitest";
import { leakyPull } from "../support/leaky-pull.ts";
import { expectRecovery, flaky, killed, longTimeout, type Outcome, requestsOfReview } from "./faults.ts";

const blocked: Outcome = {
  threads: ["password: open"],
  reviews: ["CHANGES_REQUESTED"],
  labels: ["changes-requested", "reviewed"],
  status: "failure",
  summaries: 1,
  isUnlocked: true,
};

test.each([
  ["a 500, a rate limit and a dropped connection", flaky],
  ["the run being killed", killed("run")],
])(
  "a first review recovers from %s at each of its requests",
  async (_name, mishap) => {
    const requests = await requestsOfReview(await leakyPull(), blocked);
    for (const index of requests.keys()) await expectRecovery(await leakyPull(), mishap, index + 1, blocked);
  },
  longTimeout,
);
