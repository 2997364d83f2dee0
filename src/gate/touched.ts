import { lstatSync } from "node:fs";

/**
 * Which of `files` in `root` were written, moved or changed in mode at `since` or later. It goes by the inode's change
 * time, which no program can set back. Names are in Latin-1, which keeps their bytes.
 */
export function touchedSince(since: number, root: string, files: readonly string[]): string[] {
  const prefix = Buffer.from(`${root}/`).toString("latin1");
  return files.filter((file) => {
    try {
      return lstatSync(Buffer.from(prefix + file, "latin1")).ctimeMs >= since;
    } catch {
      return true;
    }
  });
}
