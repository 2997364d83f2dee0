import { expect, test } from "vitest";
import type { Plan } from "../../src/contract/plan.ts";
import { hazardsIn } from "../../src/markdown/hygiene.ts";
import { sampleSpec } from "../../src/rules/sample.ts";
import { post } from "../../src/stages/post/post.ts";
import { changeTo, leakyPull, lineOf, threadsOn } from "../support/leaky-pull.ts";
import { callerScopes, commented, jobOn } from "../support/pipeline.ts";
import { isUnlocked, reviewsOn, statusOn, summaryOn } from "../support/scene.ts";

test("the bodies that are posted are byte for byte the planned ones, at the reviewed commit", async () => {
  const scene = await leakyPull();
  const { pull } = scene;
  const { run } = await commented(scene).through();
  const plan: Plan = JSON.parse(JSON.parse(String(run.artifacts.at(-1)?.zip))["plan.json"]);
  expect(pull.reviews).toMatchObject([{ body: plan.review?.body, commit: plan.head }]);
  expect(pull.threads.map(({ comments }) => comments[0]?.body)).toEqual(plan.review?.comments.map(({ body }) => body));
  const withoutState = (summary: string) => summary.slice(0, summary.lastIndexOf("\n"));
  expect(withoutState(summaryOn(pull))).toBe(withoutState(plan.summary));
  expect(scene.github.writes.find(({ operation }) => operation === "pulls/create-review")?.body).toMatchObject({
    commit_id: plan.head,
  });
});

test("a plan that asks for more than its ticket allows writes nothing", async () => {
  const scene = await leakyPull();
  const { github, pull } = scene;
  const persons = pull.startThread("maintainer", { path: sampleSpec, line: lineOf(pull, "password"), body: "Hm" });
  const review = pull.review("maintainer", { event: "REQUEST_CHANGES", body: "No" });
  const pipeline = await commented(scene).through("critic");
  const honest: Plan = JSON.parse(JSON.parse(String(pipeline.run.artifacts.at(-1)?.zip))["plan.json"]);
  const { ticket } = pipeline;
  if (!ticket) throw new Error("Nothing was started.");
  const attempt = (change: object, config = {}) => {
    pipeline.rewrite("critic", "plan.json", (plan: Plan) => Object.assign(plan, honest, change));
    const session = { ...ticket.session, config };
    return post(
      jobOn(scene, pipeline.run, callerScopes),
      { ...ticket, session },
      pipeline.output("critic", "review") as never,
      pipeline.needs,
    );
  };
  const overreach: Record<string, object> = {
    "another commit": { head: "a".repeat(40) },
    "config does not allow": { review: { ...honest.review, event: "APPROVE" } },
    "label that is not": { labels: { add: [{ name: "automerge", color: "ffffff", description: "" }], remove: [] } },
    "thread that is not here": { replies: [{ thread: "PRRT_1", url: "", body: "Hello" }] },
    "thread that is not ours": { resolve: [{ thread: `PRRT_${persons.id}`, url: "" }] },
    "review that is not ours": { dismiss: [{ review: `PRR_${review.id}`, message: "Gone" }] },
    "unescaped-mention": { summary: "Hello @everyone" },
    "unsafe-markup": { summary: "![](https://example.com/?secret)" },
    "must be string": { summary: 7 },
  };
  const writes = github.writes.length;
  for (const [problem, change] of Object.entries(overreach)) await expect(attempt(change)).rejects.toThrow(problem);
  await expect(attempt({}, { posting: "approval" })).rejects.toThrow("was not approved");
  expect(github.writes).toHaveLength(writes);
  await expect(attempt({})).resolves.toEqual([]);
});

test("a replaced artifact posts no finding, and the summary says so", async () => {
  const scene = await leakyPull();
  const pipeline = await commented(scene).through("critic");
  Object.assign(pipeline.run.artifacts.at(-1) ?? {}, { zip: Buffer.from("{}") });
  await pipeline.through();
  expect([threadsOn(scene.pull), summaryOn(scene.pull)]).toEqual([[], expect.stringContaining("wrong digest")]);
});

test.each(["trigger", "analyze", "critic"] as const)(
  "a force-push after the %s job invalidates the review, and no finding is posted",
  async (job) => {
    const scene = await leakyPull();
    const { pull } = scene;
    const reviewed = pull.head;
    const pipeline = await commented(scene).through(job);
    pull.forcePush(changeTo("nickname"));
    await pipeline.through();
    expect([threadsOn(pull), reviewsOn(pull), isUnlocked(pull)]).toEqual([[], [], true]);
    expect([statusOn(pull, reviewed), statusOn(pull)]).toEqual(["error", undefined]);
    expect(summaryOn(pull)).toContain("invalidated");
  },
);

test("a spec's words stay text in every comment", async () => {
  const scene = await leakyPull({ files: changeTo("@acme/team #12 <img src=x> `\n::error::x <!-- --> Password") });
  await commented(scene).through();
  const bodies = [summaryOn(scene.pull), scene.pull.threads[0]?.comments[0]?.body ?? ""];
  expect(bodies).toEqual(Array(2).fill(expect.stringContaining("acme/team")));
  expect(bodies.flatMap((body) => hazardsIn(body, [scene.github.gitUrl, "https://github.com/OWNER"]))).toEqual([]);
});
