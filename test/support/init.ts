import { join } from "node:path";
import { countersign } from "./cli.ts";
import { type Files, repositoryWith } from "./files.ts";
import { filesIn } from "./scene.ts";

export const pinnedSha = "0123456789".repeat(4);

/** Runs `countersign init` in a new repository with `files`. `github` is what .github/ then holds. */
export async function initIn(files: Files, from = `acme/countersign@${pinnedSha}`) {
  const root = repositoryWith(files);
  const run = await countersign(root, ["init", "--from", from]);
  return { ...run, root, github: filesIn(join(root, ".github")) };
}
