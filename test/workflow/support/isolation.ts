import { readFileSync } from "node:fs";

/** @param devices The kernel's table of interfaces. Unlike `os.networkInterfaces`, it lists those with no address too. */
export function demandLoopbackOnly(devices = readFileSync("/proc/self/net/dev", "utf8")): void {
  const names = [...devices.matchAll(/^\s*(\S+):/gm)].map(([, name]) => name);
  if (names.join() !== "lo")
    throw new Error(
      `act may run only where loopback is the one interface, not with ${names}. Use npm run test:workflow.`,
    );
}
