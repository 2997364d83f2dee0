import { expect, test } from "vitest";
import { sampleReadme, sampleSpec, sampleVersion } from "../../src/rules/sample.ts";
import { leakyPull, specWith, threadsOn } from "../support/leaky-pull.ts";
import { command } from "../support/pipeline.ts";
import { isUnlocked, labelsOn, lineUnder, reviewsOn, statusOn, summariesOn } from "../support/scene.ts";

test("threads converge over the life of a pull request", async () => {
  const scene = await leakyPull({ files: { [sampleSpec]: specWith("password", "clientSecret") } });
  const { repository, pull } = scene;
  const reviewed = async () => {
    await command(scene);
    expect([summariesOn(pull).length, isUnlocked(pull)]).toEqual([1, true]);
    return threadsOn(pull);
  };
  const openLines = () => pull.threads.filter(({ isResolved }) => !isResolved).map(lineUnder);
  const both = ['"password": {', '"clientSecret": {'];

  // The first review.
  const first = ["password: open", "clientSecret: open"];
  expect(await reviewed()).toEqual(first);
  expect([reviewsOn(pull), statusOn(pull)]).toEqual([["CHANGES_REQUESTED"], "failure"]);

  // No change: nothing is created.
  const created = () => [pull.reviews.length, pull.comments.filter(({ author }) => author !== "maintainer").length];
  const before = created();
  expect(await reviewed()).toEqual(first);
  expect(created()).toEqual(before);

  // The lines shift, and GitHub follows them by itself.
  pull.push({ [sampleSpec]: specWith("nickname", "password", "clientSecret") });
  expect(await reviewed()).toEqual(first);
  expect(openLines()).toEqual(both);

  // The file is renamed, and GitHub loses the place.
  const renamed = `${sampleVersion}/service.json`;
  const readme = repository.git.text("show", `main:${sampleReadme}`).replace("widgets.json", "service.json");
  pull.push({
    [sampleSpec]: null,
    [renamed]: specWith("nickname", "password", "clientSecret"),
    [sampleReadme]: readme,
  });
  const moved = ["password: resolved", "clientSecret: resolved"];
  expect(await reviewed()).toEqual([...moved, ...first]);
  expect(openLines()).toEqual(both);

  // A rebase and a force-push.
  repository.commit({ "notes.txt": "The base branch moves on.\n" });
  pull.forcePush();
  expect(await reviewed()).toEqual([...moved, ...first]);

  // One fault is fixed.
  pull.push({ [renamed]: specWith("nickname", "clientSecret") });
  const oneFixed = [...moved, "password: resolved, 1 replied", "clientSecret: open"];
  expect(await reviewed()).toEqual(oneFixed);
  expect(statusOn(pull)).toBe("failure");

  // A person comments on the very line, about something else, and then the other fault is fixed.
  const line = pull.threads.at(-1)?.line ?? 0;
  pull.startThread("maintainer", { path: renamed, line, body: "Is this the right name?" });
  expect(await reviewed()).toEqual([...oneFixed, "clientSecret: open"]);
  pull.push({ [renamed]: specWith("nickname") });
  const allFixed = [...oneFixed.slice(0, -1), "clientSecret: resolved, 1 replied", "clientSecret: open"];
  expect(await reviewed()).toEqual(allFixed);
  expect([statusOn(pull), labelsOn(pull)]).toEqual(["success", ["approved", "reviewed"]]);
  expect(reviewsOn(pull)).not.toContain("CHANGES_REQUESTED");

  // A regression gets a thread of its own, once.
  pull.push({ [renamed]: specWith("nickname", "password") });
  expect(await reviewed()).toEqual([...allFixed, "password: open"]);
  expect(await reviewed()).toEqual([...allFixed, "password: open"]);
  expect([statusOn(pull), labelsOn(pull)]).toEqual(["failure", ["changes-requested", "reviewed"]]);
  expect(reviewsOn(pull).at(-1)).toBe("CHANGES_REQUESTED");
});
