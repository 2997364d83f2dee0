import { expect, test } from "vitest";
import { countersign, reviewJson } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { changeTo, firstId, leakyPull } from "../support/leaky-pull.ts";
import { command, commented, rerun } from "../support/pipeline.ts";
import { proposed } from "../support/review-script.ts";
import { labelsOn, statusOn, summaryOn } from "../support/scene.ts";
import { scriptedModels } from "../support/scripted-models.ts";
import * as slug from "../support/slug.ts";

const { attempts, betterText, contestScript, goodFix, incompleteFix, proposing, slugFile, slugPull } = slug;
type Scene = Parameters<typeof commented>[0] & Awaited<ReturnType<typeof scriptedModels>>;

const started = (scene: Scene) => Object.assign(commented(scene), { models: scene.settings });

async function contestJobs(pipeline: ReturnType<typeof started>): Promise<string[]> {
  const { needs, errors } = await pipeline.through();
  expect(errors).toEqual([]);
  return Object.keys(needs).filter((id) => /^(propose|trial)/.test(id) && needs[id]?.result !== "skipped");
}

test("a finding on a line that the winner replaces moves to the summary, and a later command keeps all that", async () => {
  const other = "export const mean = (sum, count) => sum / count;\n";
  const findings = [
    proposed("CODE-CORRECTNESS", slugFile, incompleteFix[slugFile], "replaceAll", { message: "Outer spaces stay." }),
    proposed("CODE-CORRECTNESS", "src/mean.js", other, "mean"),
  ];
  const script = contestScript({ findings, first: [attempts.right], removes: () => true });
  const scene = await slugPull({ ...incompleteFix, "src/mean.js": other }, script);
  const { pull, server } = scene;
  await contestJobs(started(scene));
  expect(proposing(server.requests)).toHaveLength(1);
  expect(proposing(server.requests)[0]?.material).toMatch(/A padded title.*drops outer spaces.*Outer spaces stay/s);
  const expectMoved = () => {
    expect(pull.threads.map(({ path }) => path)).toEqual(["src/mean.js"]);
    expect(summaryOn(pull)).toMatch(/shown only here.*would replace.*Outer spaces stay.*```diff/s);
    expect(labelsOn(pull)).toEqual(["changes-requested", "fix-win", "gate-failed", "reviewed"]);
  };
  expectMoved();
  await command(scene, `/review dismiss ${firstId(pull)} The count is never zero`);
  expectMoved();

  pull.push(goodFix);
  server.script = contestScript({ first: [attempts.right] });
  await contestJobs(started(scene));
  expect(labelsOn(pull)).toEqual(["approved", "fix-pr-picked", "gate-passed", "reviewed"]);
});

test("a spec's change starts none of these jobs, and a fix without a test only has its words checked", async () => {
  const script = contestScript({ ...slug.twoRounds, wording: betterText });
  const spec = await leakyPull({ files: changeTo("colour"), config: { tests: { runner: "node" } } });
  expect(await contestJobs(started({ ...spec, ...(await scriptedModels(script)) }))).toEqual([]);

  const scene = await slugPull({ [slugFile]: goodFix[slugFile] }, script);
  expect(await contestJobs(started(scene))).toEqual(["propose-1"]);
  expect(summaryOn(scene.pull)).toContain("[WIP] Slug: join every word");
  expect(summaryOn(scene.pull)).not.toContain("Other fixes");
});

test.each([
  ["propose-1", "Round 1 proposed nothing"],
  ["trial-1", "Round 1 tested nothing"],
] as const)("when %s leaves nothing, the review is posted with no winner", async (id, note) => {
  const scene = await slugPull(goodFix, contestScript({ first: [attempts.right] }));
  const pipeline = started(scene);
  pipeline.needs[id] = { result: "failure", outputs: {} };
  await contestJobs(pipeline);
  expect(summaryOn(scene.pull)).toContain(note);
  expect([labelsOn(scene.pull), statusOn(scene.pull)]).toEqual([["approved", "gate-passed", "reviewed"], "success"]);
});

test("with the model down from the start, the gate's result is still posted", async () => {
  const scene = await slugPull(incompleteFix, () => ({ status: 503 }));
  expect(await contestJobs(started(scene))).toEqual(["propose-1"]);
  expect(summaryOn(scene.pull)).toMatch(/Gate FAILED.*No other fix was tested/s);
  expect(labelsOn(scene.pull)).toEqual(["changes-requested", "gate-failed", "reviewed"]);
});

test("a model's code does not run on a self-hosted runner, and no second round is paid for", async () => {
  const scene = await slugPull(incompleteFix, contestScript(slug.twoRounds));
  await Object.assign(started(scene), { machine: { hosted: false } }).through();
  expect(summaryOn(scene.pull)).toMatch(/Round 1 tested nothing. A model's code does not run on a self-hosted/);
  expect(proposing(scene.server.requests)).toHaveLength(1);
  expect(labelsOn(scene.pull)).toEqual(["changes-requested", "gate-failed", "reviewed"]);
});

const rewords = contestScript({ first: [attempts.right], wording: betterText });
const edits = { "edit-description": true };

test.each([
  ["by default", goodFix, {}, "Recommended title and description"],
  ["when an alternative wins", incompleteFix, edits, "only when the pull request's own fix wins"],
])("the title and description are only recommended %s", async (_, files, config, note) => {
  const scene = await slugPull(files, rewords, config);
  await contestJobs(started(scene));
  expect(scene.pull).toMatchObject({ title: "[WIP] fix", body: "Fixes #2" });
  expect(summaryOn(scene.pull)).toContain(note);
});

test.each(["title", "body"] as const)("a %s that was edited during the review is left alone", async (part) => {
  const scene = await slugPull(goodFix, rewords, edits);
  const pipeline = await started(scene).through("trial-2");
  scene.pull[part] = "Mine";
  await contestJobs(pipeline);
  expect(scene.pull).toMatchObject({ title: "[WIP] fix", body: "Fixes #2", [part]: "Mine" });
  expect(summaryOn(scene.pull)).toContain("the text was edited after it was reviewed");
});

test("nothing is edited when the head has moved", async () => {
  const scene = await slugPull(goodFix, rewords, edits);
  const pipeline = await started(scene).through("trial-2");
  scene.pull.push({ "notes.md": "More" });
  await pipeline.through();
  expect([scene.pull.title, statusOn(scene.pull)]).toEqual(["[WIP] fix", undefined]);
});

test("under `posting: approval` the text is edited only by /review apply", async () => {
  const scene = await slugPull(goodFix, rewords, { ...edits, posting: "approval" });
  await contestJobs(started(scene));
  expect(scene.pull.title).toBe("[WIP] fix");
  await command(scene, "/review apply");
  expect(scene.pull.title).toBe("[WIP] Slug: join every word");
});

test("a rerun that runs no code keeps the comparison of the same commits, and the wording while it fits", async () => {
  const scene = await slugPull(incompleteFix, rewords);
  const { pull, settings } = scene;
  const advice = async () => {
    expect(await contestJobs(Object.assign(rerun(scene), { models: settings }))).toEqual([]);
    const summary = summaryOn(pull);
    return [labelsOn(pull).includes("fix-win"), summary.includes("```diff"), summary.includes("Recommended title")];
  };
  await contestJobs(started(scene));
  expect(await advice()).toEqual([true, true, true]);
  pull.title = "Join the words of a slug";
  expect(await advice()).toEqual([true, true, false]);
  pull.push(goodFix);
  expect(await advice()).toEqual([false, false, false]);
});

test("the command line compares a pull request's fix with reads only, and can post the result", async () => {
  const { github, pull, server } = await slugPull(incompleteFix, rewords, edits);
  const [folder, env] = [
    folderWith(),
    { ...github.env(), ...server.env, GH_TOKEN: github.personalToken("maintainer") },
  ];
  const args = ["review", "acme/widgets#1", "--run-tests", "--model", "openai:scripted", "--out", "saved"];
  expect(await reviewJson(folder, args, env)).toMatchObject({
    status: 1,
    comparison: { winner: "try-fix-1" },
    rewording: { to: { title: "[WIP] Slug: join every word" } },
  });
  expect(github.writes).toEqual([]);
  await countersign(folder, ["post", "saved"], env, "all\n");
  expect(labelsOn(pull)).toEqual(["changes-requested", "fix-win", "gate-failed", "reviewed"]);
  expect(pull.reviews.map(({ state }) => state)).toEqual(["CHANGES_REQUESTED"]);
});
