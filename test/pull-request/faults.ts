import { expect } from "vitest";
import type { Fault, LoggedRequest } from "../fake-github/index.ts";
import { threadsOn } from "../support/leaky-pull.ts";
import { command, commented, type Pipeline } from "../support/pipeline.ts";
import { answersOn, isUnlocked, labelsOn, reviewsOn, type Scene, statusOn, summariesOn } from "../support/scene.ts";

const outcomeOf = ({ pull }: Scene) => ({
  threads: threadsOn(pull),
  reviews: reviewsOn(pull),
  labels: labelsOn(pull),
  status: statusOn(pull),
  summaries: summariesOn(pull).length,
  isUnlocked: isUnlocked(pull),
});

export type Outcome = ReturnType<typeof outcomeOf>;
export type Mishap = (scene: Scene, position: number, pipeline: Pipeline) => void;

/** The request meets a 500, then a rate limit with `retry-after`, then takes effect and loses its connection. */
export const flaky: Mishap = ({ github }, position) => {
  const start = github.requests.length;
  const key = (request?: LoggedRequest) => JSON.stringify([request?.path, request?.body]);
  const isRepeat = (request: LoggedRequest) => key(request) === key(github.requests[start + position - 1]);
  for (const fault of ["server-error", "rate-limit", "dropped"] satisfies Fault[]) github.inject(isRepeat, fault);
};

/** The request takes effect, and is the last thing that the job, or the whole run, does. */
export const killed =
  (what: "job" | "run"): Mishap =>
  ({ github }, position, pipeline) =>
    github.inject(position, { after: () => pipeline.kill(what) });

/** The requests of an undisturbed `/review`, which must end in `expected`. */
export async function requestsOfReview(scene: Scene, expected: Outcome): Promise<LoggedRequest[]> {
  const start = scene.github.requests.length;
  await command(scene);
  expect(outcomeOf(scene)).toEqual(expected);
  return scene.github.requests.slice(start);
}

/** Reviews with a mishap at one request, then again without: never a duplicate, a lost finding or a stuck lock. */
export async function expectRecovery(scene: Scene, mishap: Mishap, position: number, expected: Outcome) {
  const start = scene.github.requests.length;
  const pipeline = commented(scene);
  mishap(scene, position, pipeline);
  await pipeline.through();
  const label = `request ${position}, ${scene.github.requests[start + position - 1]?.operation}`;
  if (mishap === flaky) {
    const statuses = scene.github.requests.slice(start).map(({ status }) => status);
    expect(statuses, label).toEqual(expect.arrayContaining([500, 403, undefined]));
    expect([pipeline.errors, answersOn(scene.pull), outcomeOf(scene)], label).toEqual([[], [], expected]);
  } else if (statusOn(scene.pull) === "success") expect(outcomeOf(scene).reviews, label).toEqual(expected.reviews);
  scene.github.clearFaults();
  await command(scene);
  expect(outcomeOf(scene), label).toEqual(expected);
}

/** For a test that goes through every request of a run. */
export const longTimeout = 600_000;
