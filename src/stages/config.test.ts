import { expect, test } from "vitest";
import { parseConfig } from "./config.ts";

test.each([
  ["approve: true\naccept: []\n\naccept: []", "c.yml:4: duplicated mapping key"],
  ["approve: true\n---\nposting: approval", "c.yml:2: `---` starts a second document"],
  ["specs:\n  include: [**/*.json]", /^c\.yml:2: .*glob.* in quotes$/],
  ["approve: true\nspecs:\n  exclude: vendor", "c.yml:3: `specs.exclude` must be array: a list"],
  ["approve: yes", "c.yml:1: `approve` must be boolean: true or false"],
  ["accept:\n  - a1b2c3d4e5", "c.yml:2: `accept.0` must be object: { id: …, reason: … }"],
  ["rules:\n  OAPI027: false", "c.yml:2: `rules.OAPI027` must be one of off,"],
  ["rules:\n  OAPI027: off\n  OAPI27: off", "c.yml:3: unknown rule `OAPI27`"],
  ["rules: { OAPI027:off }", "c.yml:1: `rules.OAPI027:off` must be one of"],
  ["approve: true\nrule:", "c.yml:2: unknown key `rule`"],
  ["tests:\n  - name: a\n    runer: node", "c.yml:3: unknown key `runer`"],
  ["approve: true\rmax-comments: many\r", "c.yml:1 (lines end in CR alone"],
  ["approve: true\nbreaking-label: approuv\uFFFD", "c.yml:2: a character is not UTF-8"],
])("%j is refused on its line", async (text, message) => {
  await expect(parseConfig(text, "c.yml")).rejects.toThrow(message);
});

test.each([
  ["rules:\n  # OAPI027: off\nspecs:\n  exclude:\n", { specs: {} }],
  ["---\n# Caf\uFFFD\napprove: true\n---\n", { approve: true }],
  ["tests:\n  - &a { runner: node }\n  - { <<: *a, runner: go }", { tests: [{ runner: "node" }, { runner: "go" }] }],
])("%j is read", async (text, config) => {
  expect(await parseConfig(text, "c.yml")).toEqual(config);
});
