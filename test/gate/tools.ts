import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const { COUNTERSIGN_TOOLS, PATH = "" } = process.env;
const folders = [
  join(import.meta.dirname, "../../node_modules/.bin"),
  // Conda keeps dotnet out of `bin`.
  ...(COUNTERSIGN_TOOLS ? ["bin", "lib/dotnet"].map((folder) => join(COUNTERSIGN_TOOLS, folder)) : []),
  ...PATH.split(delimiter),
];

/** A program's path, quoted for the shell; undefined where it is not installed. */
export function tool(name: string): string | undefined {
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  return path && `'${path}'`;
}
