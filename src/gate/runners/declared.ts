import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/** Empty for what is not a file. */
export function textIn(root: string, file: string): string {
  const path = join(root, file);
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? new TextDecoder().decode(readFileSync(path)) : "";
}

/** For runners that select by name: each name that `pattern` captures in `files`, with its file. */
export const declaredIn = (root: string, files: readonly string[], pattern: RegExp) =>
  new Map(files.flatMap((file) => [...textIn(root, file).matchAll(pattern)].map(([, name = ""]) => [name, file])));
