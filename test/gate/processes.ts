import { existsSync, readFileSync } from "node:fs";

/** A process that has ended, and that nobody has waited for yet, is not running. */
export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return !existsSync("/proc/self") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
