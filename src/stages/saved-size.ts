import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../contract/errors.ts";

/** Node holds no string past 512 MiB, and parsing takes several times a file's size. */
const maxMegabytes = 250;

/** The limit on a saved review or an artifact, packed or not. */
export function checkSize(name: string, bytes: number): void {
  if (bytes <= maxMegabytes * 1e6) return;
  const size = Math.ceil(bytes / 1e6);
  throw new InputError(
    `${name} has ${size} MB, and the limit is ${maxMegabytes} MB. Review a part, with \`--only GLOB\`.`,
  );
}

export const sizeOfFolder = (folder: string) =>
  readdirSync(folder).reduce((sum, file) => sum + statSync(join(folder, file)).size, 0);
