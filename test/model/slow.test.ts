import { afterAll, expect, test } from "vitest";
import { sampleSpec } from "../../src/rules/sample.ts";
import { modelMinutes } from "../../src/stages/job.ts";
import { cart, inCart, overrun } from "../support/cart.ts";
import { projectRoot } from "../support/corpus.ts";
import { changeTo, leakyPull } from "../support/leaky-pull.ts";
import type { Script } from "../support/model-server.ts";
import { commented } from "../support/pipeline.ts";
import { reviewScript } from "../support/review-script.ts";
import { labelsOn, summaryOn } from "../support/scene.ts";
import { scriptedModels } from "../support/scripted-models.ts";
import { readWorkflow } from "../workflow/support/files.ts";

let hours = 0;
const { now } = Date;
Date.now = () => now() + hours * 3_600_000;
afterAll(() => {
  Date.now = now;
});

/** A model that looks something up before each answer with the key `slowAt`, which takes the clock an hour on. */
function slowModel(slowAt: string): Script {
  const answer = reviewScript({ findings: [overrun, inCart("average")] });
  return (request) => {
    if (!request.wants.includes(slowAt) || request.toolResults.length > 0) return answer(request);
    hours++;
    return { call: { name: "list", input: { folder: "" } } };
  };
}

test.each(["findings", "verdict"])("a model that is too slow with its %s costs only its own part", async (slowAt) => {
  const scene = await leakyPull({
    config: { rules: { "CODE-CORRECTNESS": "blocking", "RPC-Put-V1-13": "warning" } },
    before: { [cart.file]: cart.before },
    files: { ...changeTo("password"), [cart.file]: cart.after },
  });
  const { settings } = await scriptedModels(slowModel(slowAt));
  const { errors } = await Object.assign(commented(scene), { models: settings }).through();
  expect(errors).toEqual([]);
  expect(scene.pull.threads.map(({ path }) => path)).toEqual([sampleSpec]);
  expect(summaryOn(scene.pull)).toMatch(/review is incomplete.*time for models is used up/s);
  expect(labelsOn(scene.pull)).toEqual(["review-incomplete", "reviewed"]);
});

test("every step that may ask a model outlasts the model's time by five minutes", () => {
  const { jobs } = readWorkflow(projectRoot, ".github/workflows/review.yml");
  const asking = Object.entries(jobs).filter(([, job]) => JSON.stringify(job).includes("secrets.model-key"));
  expect(asking).toHaveLength(4);
  for (const [id, job] of asking) {
    const minutes = modelMinutes[id.replace(/-\d$/, "") as keyof typeof modelMinutes];
    for (const step of job.steps ?? []) {
      expect({ ...job, ...step }["timeout-minutes"], id).toBeGreaterThanOrEqual(minutes + 5);
    }
  }
});
