import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const projectRoot = fileURLToPath(new URL("../..", import.meta.url));

/** Third-party specs and labelled cases, kept beside the repository and not in it. */
export const corpus = process.env.COUNTERSIGN_CORPUS ?? join(projectRoot, "../shared/corpus");

export const hasCorpus = existsSync(corpus);
