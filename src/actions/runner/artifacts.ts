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
    const { path } = scratchFolder();
    const { owner: repositoryOwner, repo: repositoryName } = github.at;
    const findBy = { token: github.token, workflowRunId: ref.run, repositoryOwner, repositoryName };
    const options = { path, expectedHash: `sha256:${ref.digest}`, ...(ref.run !== run && { findBy }) };
    const { artifacts } = await client.listArtifacts(options);
    checkSize(`Artifact ${ref.artifact}`, artifacts.find(({ id }) => id === ref.artifact)?.size ?? 0);
    const { digestMismatch } = await client.downloadArtifact(ref.artifact, options).catch((error) => {
      throw error instanceof ArtifactNotFoundError
        ? new InputError(`Artifact ${ref.artifact} was deleted or replaced, so no finding is posted.`)
        : error;
    });
    if (digestMismatch) throw new InputError(`Artifact ${ref.artifact} has the wrong digest, so no finding is posted.`);
    return path;
  },
});
