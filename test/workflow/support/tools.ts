import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { projectRoot } from "../../support/corpus.ts";

const prefix = resolve(projectRoot, process.env.COUNTERSIGN_TOOLS || ".tools");

export function tool(name: "act" | "actionlint" | "zizmor" | "node"): string {
  const path = join(prefix, "bin", name);
  if (existsSync(path)) return path;
  throw new Error(
    `${path} is missing. Set COUNTERSIGN_TOOLS to a folder whose bin/ has it, or install it:\n` +
      `  micromamba create -y -p ${prefix} -c conda-forge act actionlint zizmor nodejs=24`,
  );
}
