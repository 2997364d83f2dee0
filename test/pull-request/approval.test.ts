import { expect, test } from "vitest";
import { findingId } from "../../src/contract/identity.ts";
import { planToMarkdown } from "../../src/report/plan-markdown.ts";
import { sampleSpec } from "../../src/rules/sample.ts";
import { changeTo, leakyPull, lineOf, threadsOn } from "../support/leaky-pull.ts";
import { command } from "../support/pipeline.ts";
import { answersOn, forgeState, labelsOn, reviewsOn, statusOn, summaryOn } from "../support/scene.ts";

async function heldPull(...names: string[]) {
  const scene = await leakyPull({ config: { posting: "approval" }, files: changeTo(...names) });
  await command(scene);
  return scene;
}

const idIn = (summary: string, name: string) => new RegExp(`\`${name}\`.*\\(id \`(\\w+)\`\\)`).exec(summary)?.[1];

test("a held plan writes only the summary and a pending status, until it is applied in part or whole", async () => {
  const scene = await heldPull("password", "clientSecret");
  const { pull } = scene;
  expect([threadsOn(pull), reviewsOn(pull), labelsOn(pull), statusOn(pull)]).toEqual([[], [], [], "pending"]);
  await command(scene, "/review apply abcdef0123");
  expect(answersOn(pull)).toEqual([expect.stringContaining("nothing with the id")]);
  await command(scene, `/review apply ${idIn(summaryOn(pull), "clientSecret")}`);
  expect([threadsOn(pull), statusOn(pull)]).toEqual([["clientSecret: open"], "failure"]);
  await command(scene, "/review apply");
  expect(threadsOn(pull)).toEqual(["clientSecret: open", "password: open"]);
  await command(scene, "/review apply");
  expect(answersOn(pull).at(-1)).toContain("No plan is waiting");
});

test("a held plan discloses the threads that it would resolve, and one for an older head is refused", async () => {
  const scene = await heldPull("password");
  const { pull } = scene;
  await command(scene, "/review apply");
  pull.push(changeTo("nickname"));
  await command(scene);
  expect(summaryOn(pull)).toMatch(/resolve 1 thread[\s\S]*#discussion_r/);
  pull.push(changeTo("nickname", "title"));
  await command(scene, "/review apply");
  expect([threadsOn(pull), answersOn(pull)]).toEqual([
    ["password: open"],
    [expect.stringContaining("has changed since")],
  ]);
});

test("the job summary shows a held plan's comments as they are later posted", async () => {
  const scene = await heldPull("password");
  const plan = JSON.parse(String(scene.repository.automation.runs[0]?.artifacts.at(-1)?.zip))["plan.json"];
  await command(scene, "/review apply");
  expect(planToMarkdown(JSON.parse(plan))).toContain(`\n${scene.pull.threads[0]?.comments[0]?.body}\n`);
});

test("a cancelled plan cannot be applied", async () => {
  const scene = await heldPull("password");
  await command(scene, "/review cancel");
  await command(scene, "/review apply");
  expect([threadsOn(scene.pull), answersOn(scene.pull)]).toEqual([[], [expect.stringContaining("no saved review")]]);
});

test("a waiver releases no held plan, and after an applied one it takes effect at once", async () => {
  const scene = await heldPull("password", "clientSecret");
  const { pull } = scene;
  const [first, second] = ["password", "clientSecret"].map((name) => idIn(summaryOn(pull), name));
  await command(scene, `/review dismiss ${first} Fine`);
  expect([threadsOn(pull), statusOn(pull)]).toEqual([[], "pending"]);
  await command(scene, "/review apply");
  await command(scene, `/review dismiss ${second} Fine`);
  expect([threadsOn(pull), statusOn(pull)]).toEqual([["clientSecret: open"], "success"]);
});

test("a waiver releases nothing when the marker says that no plan waits, nor after a push", async () => {
  const scene = await heldPull("password", "clientSecret");
  const { pull } = scene;
  const [first, second] = ["password", "clientSecret"].map((name) => idIn(summaryOn(pull), name));
  const written = () => [threadsOn(pull), reviewsOn(pull), labelsOn(pull), statusOn(pull)];
  forgeState(pull, { waiting: undefined });
  await command(scene, `/review dismiss ${first} Fine`);
  expect(written()).toEqual([[], [], [], "pending"]);
  pull.push(changeTo("nickname", "password", "clientSecret", "connectionString"));
  await command(scene, `/review dismiss ${second} Fine`);
  expect(written()).toEqual([[], [], [], "pending"]);
});

test("a waiver posts none of the findings that a maintainer left unselected", async () => {
  const scene = await heldPull("password", "clientSecret", "connectionString");
  const { pull } = scene;
  const [first, second] = ["password", "clientSecret"].map((name) => idIn(summaryOn(pull), name));
  await command(scene, `/review apply ${first}`);
  await command(scene, `/review dismiss ${second} Fine`);
  expect(threadsOn(pull)).toEqual(["password: open"]);
  expect(summaryOn(pull)).toMatch(/not selected for posting \(1\)[\s\S]*`connectionString`/);
});

test("a finding over the limit is not said to wait for approval when others are chosen", async () => {
  const config = { posting: "approval", "max-comments": 1 } as const;
  const scene = await leakyPull({ config, files: changeTo("password", "clientSecret") });
  await command(scene);
  await command(scene, `/review apply ${idIn(summaryOn(scene.pull), "password")}`);
  expect(summaryOn(scene.pull)).toContain("over the limit for comments (1)");
  expect(summaryOn(scene.pull)).not.toContain("not selected");
});

test("a person's thread covers its finding, and is resolved only when a maintainer names it", async () => {
  const scene = await leakyPull();
  const { pull } = scene;
  const body = "`password` breaks RPC-Put-V1-13.";
  const thread = pull.startThread("maintainer", { path: sampleSpec, line: lineOf(pull, "password"), body });
  await command(scene);
  pull.push(changeTo("nickname"));
  await command(scene);
  expect(threadsOn(pull)).toEqual(["password: open"]);
  const id = findingId("thread", `PRRT_${thread.id}`);
  expect(summaryOn(pull)).toContain(id);
  await command(scene, `/review apply ${id}`);
  expect(threadsOn(pull)).toEqual(["password: resolved, 1 replied"]);
});
