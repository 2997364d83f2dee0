import { readdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import client from "@actions/artifact";
import { afterEach, expect, test, vi } from "vitest";
import { artifactsOf } from "../../src/actions/runner/artifacts.ts";
import { sha256 } from "../../src/contract/identity.ts";
import { GitHub } from "../../src/github/client.ts";
import { fakeGitHub } from "../fake-github/index.ts";
import { folderWith } from "../support/files.ts";
import { filesIn } from "../support/scene.ts";

afterEach(() => void vi.unstubAllEnvs().restoreAllMocks());

async function openRun() {
  const github = await fakeGitHub();
  const { automation, fullName } = github.createRepository({ files: { "notes.txt": "Hello" } });
  const run = automation.startRun();
  for (const [name, value] of Object.entries(github.env(run))) vi.stubEnv(name, value);
  // The toolkit writes commands for a runner.
  vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const artifacts = artifactsOf(new GitHub(fullName, { token: "unused", apiUrl: github.apiUrl }), run.id, "1");
  const load = (zip: Buffer) =>
    artifacts.load({ run: run.id, artifact: automation.addArtifact(run, sha256(zip), zip).id, digest: sha256(zip) });
  /** The zip that the toolkit makes of a folder, whatever its size. */
  async function zipOf(folder: string): Promise<Buffer> {
    const files = readdirSync(folder).map((file) => join(folder, file));
    await client.uploadArtifact(`made-${run.artifacts.length}`, files, folder, { compressionLevel: 1 });
    return Buffer.from(run.artifacts.at(-1)?.zip ?? "");
  }
  return { github, automation, run, artifacts, load, zipOf };
}

test("an artifact past the size limit is neither uploaded nor downloaded", async () => {
  const { github, automation, run, artifacts } = await openRun();
  const refusal = "has 251 MB, and the limit is 250 MB";

  const folder = folderWith({ "session.json": "", "draft.json": "" });
  for (const file of ["session.json", "draft.json"]) truncateSync(join(folder, file), 125.5e6);
  await expect(artifacts.save("draft", folder)).rejects.toThrow(refusal);
  expect(run.artifacts).toEqual([]);

  const { id } = Object.assign(automation.addArtifact(run, "draft", Buffer.from("")), { zip: Buffer.alloc(251e6) });
  await expect(artifacts.load({ run: run.id, artifact: id, digest: "0".repeat(64) })).rejects.toThrow(refusal);
  expect(github.downloads.size).toBe(0);
});

test("an artifact comes back as it was saved", async () => {
  const { artifacts } = await openRun();
  const files = { "session.json": "{}", "draft.json": JSON.stringify([...Array(100_000).keys()]), "empty.md": "" };
  expect(filesIn(await artifacts.load(await artifacts.save("draft", folderWith(files))))).toEqual(files);
});

test("a small zip that unpacks past the limit is refused, whatever size it declares", async () => {
  const { load, zipOf } = await openRun();
  const folder = folderWith({ "a.json": "", "b.json": "" });
  for (const file of ["a.json", "b.json"]) truncateSync(join(folder, file), 125.5e6);
  const zip = await zipOf(folder);
  expect(zip.length).toBeLessThan(2e6);
  await expect(load(zip)).rejects.toThrow("unpacked, has 251 MB, and the limit is 250 MB");

  const understated = Buffer.from(zip);
  const uncompressedSize = understated.indexOf("PK\x01\x02") + 24;
  understated.writeUInt32LE(10, uncompressedSize);
  await expect(load(understated)).rejects.toThrow("cannot be unpacked: too many bytes");
});

test("too many files, a name that leads out of the folder and bytes that are no zip are refused", async () => {
  const { load, zipOf } = await openRun();
  const many = Object.fromEntries(Array.from({ length: 101 }, (_, index) => [`${index}.json`, "{}"]));
  await expect(load(await zipOf(folderWith(many)))).rejects.toThrow("has 101 files, and the limit is 100");
  const named = (await zipOf(folderWith({ "up-a.json": "{}" }))).toString("latin1").replaceAll("up-a", "../a");
  await expect(load(Buffer.from(named, "latin1"))).rejects.toThrow("invalid relative path");
  await expect(load(Buffer.from("Hello"))).rejects.toThrow("cannot be unpacked");
});
