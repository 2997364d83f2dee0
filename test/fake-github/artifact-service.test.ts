import { readFileSync } from "node:fs";
import { join } from "node:path";
import artifacts from "@actions/artifact";
import { expect, onTestFinished, test, vi } from "vitest";
import { folderWith } from "../support/files.ts";
import { openPull } from "./tester.ts";

test("the toolkit's client saves an artifact under a name of its own, and a later run reads it", async () => {
  const { github, repository } = await openPull();
  const run = repository.automation.startRun();
  const [source, near] = [folderWith({ "review.json": "{}" }), folderWith()];
  for (const [name, value] of Object.entries(github.env(run))) vi.stubEnv(name, value);
  const quiet = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    quiet.mockRestore();
  });

  const upload = () => artifacts.uploadArtifact("review", [join(source, "review.json")], source);
  const { id = 0, digest } = await upload();
  await expect(upload()).rejects.toThrow("409");
  const expectedHash = `sha256:${digest}`;
  expect(await artifacts.downloadArtifact(id, { path: near, expectedHash })).toMatchObject({ digestMismatch: false });
  expect(readFileSync(join(near, "review.json"), "utf8")).toBe("{}");

  const headers = { authorization: `token ${repository.token({ actions: "read" })}` };
  const download = () => fetch(`${github.apiUrl}/repos/acme/widgets/actions/artifacts/${id}/zip`, { headers });
  expect(Buffer.from(await (await download()).arrayBuffer())).toEqual(run.artifacts[0]?.zip);
  for (const artifact of run.artifacts) artifact.expired = true;
  expect((await download()).status).toBe(410);

  await artifacts.deleteArtifact("review");
  expect(run.artifacts).toEqual([]);
});
