import { parentPort, workerData } from "node:worker_threads";
import { Documents } from "../source/documents.ts";
import { lintDiff, lintDiffSeverities } from "./lint.ts";

export interface LintRequest {
  /** The files to lint, and all that they refer to. */
  texts: Map<string, string>;
  files: readonly string[];
  rules: readonly string[] | "errors";
}

/** Imported with `import()`, this module is a file of its own in the bundle too. */
export const url = import.meta.url;

async function lint({ texts, files, rules }: LintRequest) {
  const read = (file: string) => texts.get(file) ?? { problem: "missing" as const };
  const errors = [...(await lintDiffSeverities())].flatMap(([rule, severity]) => (severity === "error" ? rule : []));
  const documents = new Documents({ read, list: () => [], prefetch() {}, prefetchFolders() {} });
  return lintDiff(documents, files, rules === "errors" ? errors : rules);
}

if (workerData === url) {
  // A run on no files loads the rulesets before the first request comes.
  const loaded = lint({ texts: new Map(), files: [], rules: "errors" });
  parentPort?.on("message", async (request) => {
    await loaded;
    parentPort?.postMessage(await lint(request));
  });
}
