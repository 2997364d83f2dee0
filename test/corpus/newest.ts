import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { checkSession } from "../../src/stages/local.ts";
import { runReview } from "../../src/stages/review.ts";
import { corpus } from "../support/corpus.ts";

/** The newest version folder of each of a service's providers, from the corpus's root. */
export function newestFoldersOf(service: string): string[] {
  const folders = readdirSync(join(corpus, service), { recursive: true, encoding: "utf8" })
    .map((path) => `${service}/${path.replaceAll("\\", "/")}`)
    .filter((path) => /\/resource-manager\/.+\/(stable|preview)\/[^/]+$/.test(path) && !path.includes("/common-types/"))
    .sort((a, b) => basename(a).localeCompare(basename(b)));
  return [...new Map(folders.map((folder) => [dirname(dirname(folder)), folder])).values()];
}

/** `countersign check`, critic included. */
export const checkOf = async (paths: readonly string[]) =>
  (await runReview(await checkSession({ cwd: corpus, paths, options: {} }))).review;
