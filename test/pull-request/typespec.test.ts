import { join } from "node:path";
import { expect, test } from "vitest";
import { corpus, hasCorpus } from "../support/corpus.ts";
import { command } from "../support/pipeline.ts";
import { filesIn, lineUnder, openScene } from "../support/scene.ts";

test.skipIf(!hasCorpus)("a real property made required gets one thread, on its TypeSpec declaration", async () => {
  const side = (name: string) => filesIn(join(corpus, "history/arm-hcp-make-required", name));
  const scene = await openScene(side("base"), { files: side("head") });
  await command(scene);
  const { threads } = scene.pull;
  expect(threads.map((thread) => [thread.path.split("/").at(-1), lineUnder(thread)])).toEqual([
    ["hcpCluster-models.tsp", "keyManagementMode: EtcdDataEncryptionKeyManagementModeType;"],
  ]);
  expect(threads[0]?.comments[0]?.body).not.toContain("```suggestion");
});
