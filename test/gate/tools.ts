import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const { COUNTERSIGN_TOOLS, PATH = "" } = process.env;
const folders = [
  join(import.meta.dirname, "../../node_modules/.bin"),
  ...(COUNTERSIGN_TOOLS ? [join(COUNTERSIGN_TOOLS, "bin")] : []),
  ...PATH.split(delimiter),
];

/** A program's path, quoted for the shell; undefined where it is not installed. */
export function tool(name: string): string | undefined {
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  return path && `'${path}'`;
}
