import { readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../contract/errors.ts";
import type { GitHub } from "../../github/client.ts";
import { scratchFolder } from "../../source/scratch.ts";
import type { Artifacts } from "../../stages/job.ts";
import { checkSize, sizeOfFolder } from "../../stages/saved-size.ts";

// By far the largest part of the toolkit, and most steps never need it.
const toolkit = () => import("@actions/artifact");

/** @param attempt Ends each name, since a run cannot have two artifacts of one name. */
export const artifactsOf = (github: GitHub, run: number, attempt: string): Artifacts => ({
  async save(name, folder) {
    checkSize(`The ${name}`, sizeOfFolder(folder));
    const files = readdirSync(folder).map((file) => join(folder, file));
    const { default: client } = await toolkit();
    const { id, digest } = await client.uploadArtifact(`countersign-${name}-${attempt}`, files, folder);
    if (!id || !digest) throw new Error("The artifact service gave no id or no digest.");
    return { run, artifact: id, digest };
  },

  async load(ref) {
    const { default: client, ArtifactNotFoundError } = await toolkit();
    const [packed, unpacked] = [scratchFolder(), scratchFolder()];
    const name = `Artifact ${ref.artifact}`;
    const { owner: repositoryOwner, repo: repositoryName } = github.at;
    const findBy = { token: github.token, workflowRunId: ref.run, repositoryOwner, repositoryName };
    // The toolkit would unpack without a bound, and before it has compared the digest.
    const download = { path: packed.path, skipDecompress: true, expectedHash: `sha256:${ref.digest}` };
    const options = { ...download, ...(ref.run !== run && { findBy }) };
    const { artifacts } = await client.listArtifacts(options);
    checkSize(name, artifacts.find(({ id }) => id === ref.artifact)?.size ?? 0);
    const { digestMismatch } = await client.downloadArtifact(ref.artifact, options).catch((error) => {
      throw error instanceof ArtifactNotFoundError
        ? new InputError(`${name} was deleted or replaced, so no finding is posted.`)
        : error;
    });
    if (digestMismatch) throw new InputError(`${name} has the wrong digest, so no finding is posted.`);
    const { unzip } = await import("./unzip.ts");
    const [file = ""] = readdirSync(packed.path);
    await unzip(name, join(packed.path, file), unpacked.path).finally(packed.remove);
    return unpacked.path;
  },
});
