import { truncateSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { artifactsOf } from "../../src/actions/runner/artifacts.ts";
import { GitHub } from "../../src/github/client.ts";
import { fakeGitHub } from "../fake-github/index.ts";
import { folderWith } from "../support/files.ts";

afterEach(() => void vi.unstubAllEnvs().restoreAllMocks());

test("an artifact past the size limit is neither uploaded nor downloaded", async () => {
  const github = await fakeGitHub();
  const { automation, fullName } = github.createRepository({ files: { "notes.txt": "Hello" } });
  const run = automation.startRun();
  for (const [name, value] of Object.entries(github.env(run))) vi.stubEnv(name, value);
  // The toolkit writes commands for a runner.
  vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const artifacts = artifactsOf(new GitHub(fullName, { token: "unused", apiUrl: github.apiUrl }), run.id, "1");
  const refusal = "has 251 MB, and the limit is 250 MB";

  const folder = folderWith({ "session.json": "", "draft.json": "" });
  for (const file of ["session.json", "draft.json"]) truncateSync(join(folder, file), 125.5e6);
  await expect(artifacts.save("draft", folder)).rejects.toThrow(refusal);
  expect(run.artifacts).toEqual([]);

  const { id } = Object.assign(automation.addArtifact(run, "draft", Buffer.from("")), { zip: Buffer.alloc(251e6) });
  await expect(artifacts.load({ run: run.id, artifact: id, digest: "0".repeat(64) })).rejects.toThrow(refusal);
  expect(github.downloads.size).toBe(0);
});
