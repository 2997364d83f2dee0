import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The product removes its scratch folders as it exits, and vitest kills a worker that takes long over that. */
export default function useOwnTempFolder(): () => void {
  const folder = mkdtempSync(join(tmpdir(), "countersign-tests-"));
  process.env.TMPDIR = folder;
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
