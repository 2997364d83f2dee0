import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The product removes its scratch folders as it exits, and vitest kills a worker that takes long over that. */
export default function useOwnTempFolder(): () => Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "countersign-tests-"));
  process.env.TMPDIR = folder;
  // Workers are still removing theirs, and Node 24's rmSync stops at the first entry that vanishes.
  return () => rm(folder, { recursive: true, force: true, maxRetries: 3 });
}
