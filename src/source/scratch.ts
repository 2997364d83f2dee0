import { mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";

const pending = new Set<() => void>();
let listening = false;

/** Runs `cleanUp` when the process ends, by a signal too. The returned function runs it now instead. */
export function onExit(cleanUp: () => void): () => void {
  if (!listening) {
    listening = true;
    // Newest first: a child process must be gone before its folder is removed.
    process.on("exit", () => {
      for (const task of [...pending].reverse()) task();
    });
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    }
  }
  const once = () => {
    if (pending.delete(once)) cleanUp();
  };
  pending.add(once);
  return once;
}

export function scratchFolder(): { path: string; remove: () => void } {
  const path = mkdtempSync(join(tmpdir(), "countersign-"));
  return { path, remove: onExit(() => rmSync(path, { recursive: true, force: true, maxRetries: 3 })) };
}
