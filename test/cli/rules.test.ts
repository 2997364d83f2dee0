import { expect, test } from "vitest";
import { catalogue } from "../../src/rules/catalogue.ts";
import { countersign } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";

const run = (...args: string[]) => countersign(folderWith({}), ["rules", ...args]);

test("the list has every rule, as text and as JSON", async () => {
  const [text, json] = [await run(), await run("--format", "json")];
  const ids = catalogue.map(({ id }) => id);
  expect(ids.filter((id) => !text.stdout.includes(`\n  ${id} `))).toEqual([]);
  expect(JSON.parse(json.stdout).map(({ id }: { id: string }) => id)).toEqual(ids);
});

test("one rule is shown in any letter case, with its examples", async () => {
  const { status, stdout } = await run("default-in-enum", "--format", "markdown");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^# DEFAULT-IN-ENUM: .*## Bad.*## Good/s);
});

test.each([
  ["OAPI27", "OAPI027"],
  ["PLCY007", "RPC-Get-V1-05"],
  ["GuidUsage", "FORMAT-UUID-AVOID"],
])("%s is refused, and leads to %s", async (asked, nearest) => {
  const { status, stdout, stderr } = await run(asked);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(`the nearest known rule is \`${nearest}\``);
});

test("the bundle holds the official schemas", async () => {
  const specs = { "a.yaml": "swagger: '2.0'", "b.yaml": "openapi: 3.0.3", "c.yaml": "openapi: 3.1.0" };
  const files = Object.entries(specs).map(([file, head]) => [file, `${head}\ninfo: {title: ${file}}\npaths: {}\n`]);
  const { stdout } = await countersign(folderWith(Object.fromEntries(files)), ["check", "."]);
  expect(stdout.match(/`info` needs `version`/g)).toHaveLength(3);
});
