import { expect, test } from "vitest";
import { countersign } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { leak } from "../support/leak.ts";
import { sampleWith } from "../support/rule-tester.ts";

const graph = (...args: string[]) =>
  countersign(folderWith({ ...sampleWith(leak()), "notes.txt": "Hello." }), ["graph", ...args]);

test("graph prints every view as Markdown", async () => {
  const { status, stdout } = await graph("widgets");
  expect(status).toBe(0);
  expect(stdout.match(/(?<=```mermaid\n).*/g)).toEqual(["graph TD", "graph LR", "flowchart LR"]);
});

test.each(["sensitive-data", "sensitiveData"])("--view %s prints that view's source alone", async (view) => {
  expect((await graph("widgets", "--view", view)).stdout).toMatch(
    /^flowchart LR\n[^`]*WidgetProperties.password[^`]*$/,
  );
});

test.each([
  [["widgets", "--view", "secrets"], "Choose resource, operation or sensitive-data"],
  [["widgets", "--view", "version-delta"], "needs two versions"],
  [["notes.txt"], "no API spec to draw"],
])("graph %j is refused with the reason", async (args, reason) => {
  expect(await graph(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(reason) });
});
