import { expect, test } from "vitest";
import { demandLoopbackOnly } from "./isolation.ts";

const table = (...names: string[]) =>
  ["Inter-|   Receive", " face |bytes    packets", ...names.map((name) => `  ${name}:       0       0`)].join("\n");

test("act may start only where loopback is the one interface", () => {
  expect(() => demandLoopbackOnly(table("lo"))).not.toThrow();
  expect(() => demandLoopbackOnly(table("lo", "eth0"))).toThrow("not with lo,eth0");
  expect(() => demandLoopbackOnly("")).toThrow("npm run test:workflow");
});
