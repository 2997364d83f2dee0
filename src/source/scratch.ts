import { chmodSync, lstatSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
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
  return { path, remove: onExit(() => removeAll(path)) };
}

/** Removes read-only folders too, such as Go's module cache and what tests of permissions leave. */
export function removeAll(path: string | Buffer): void {
  const remove = () => rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  try {
    remove();
  } catch {
    unlock(Buffer.from(path));
    remove();
  }
}

function unlock(path: Buffer): void {
  if (!lstatSync(path).isDirectory()) return;
  chmodSync(path, 0o700);
  for (const name of readdirSync(path, "buffer")) unlock(Buffer.concat([path, Buffer.from("/"), name]));
}
