import { expect, test } from "vitest";
import { countersign, reviewJson } from "../support/cli.ts";
import { json, object, posting } from "../support/compatibility.ts";
import { folderWith } from "../support/files.ts";

const api = (operationId: string, schema: object) => posting({ operationId, responses: { 200: json(schema) } });
const string = { type: "string" };
const files = {
  "old.json": api("add", object({ name: string })),
  "broken off.json": api("add", object({ label: string })),
  "extended.json": api("create", object({ name: string, label: string })),
  "shared/pet.json": object({ label: string }),
  "v2/api.json": api("add", { $ref: "../shared/pet.json" }),
  "dangling.json": api("add", { $ref: "gone.json" }),
  "cut/api.json": '{ "openapi": "3.0.0",',
  "arm.yml": "profile: arm",
};

test.each(["text", "markdown"])(
  "as %s it prints the breaks and a changelog of the rest, and exits with 1",
  async (format) => {
    const { status, stdout } = await countersign(folderWith(files), [
      "diff",
      "old.json",
      "broken off.json",
      "--format",
      format,
    ]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/`name` in the `200` response was removed[\s\S]*`label` in the `200` response was added/);
  },
);

test("as SARIF it lists the breaks", async () => {
  const { stdout } = await countersign(folderWith(files), ["diff", "old.json", "broken off.json", "--format", "sarif"]);
  expect(JSON.parse(stdout).runs[0].results).toMatchObject([{ ruleId: "BREAKING-PROPERTY-REMOVED" }]);
});

test("compatible changes exit with 0 and no lint finding, unless the ARM profile makes one a break", async () => {
  const cwd = folderWith(files);
  const plain = await reviewJson(cwd, ["diff", "old.json", "extended.json"]);
  expect([plain.status, plain.findings, plain.changelog.map(({ kind }) => kind)]).toEqual([
    0,
    [],
    ["operation-id-changed", "property-added"],
  ]);
  const arm = await reviewJson(cwd, ["diff", "old.json", "extended.json", "--config", "arm.yml"]);
  expect([arm.status, arm.findings.map(({ rule }) => rule)]).toEqual([1, ["BREAKING-SDK"]]);
});

test("it follows references out of a folder, and says which it could not follow", async () => {
  const cwd = folderWith(files);
  expect((await reviewJson(cwd, ["diff", "old.json", "v2"])).findings).toMatchObject([
    { message: "`name` in the `200` response was removed." },
  ]);
  expect(await reviewJson(cwd, ["diff", "old.json", "dangling.json"])).toMatchObject({
    findings: [],
    notes: [expect.stringContaining("`gone.json`")],
  });
});

test("the critic passes a saved diff again", async () => {
  const [cwd, out] = [folderWith(files), folderWith()];
  const { findings } = await reviewJson(cwd, ["diff", "old.json", "broken off.json", "--out", out]);
  expect(await reviewJson(cwd, ["critic", out])).toMatchObject({ findings, dropped: [] });
});

test.each([
  ["gone.json", "gone.json does not exist."],
  ["shared", "There is no API spec in shared."],
  ["cut", "cut/api.json:1:"],
])("given %s it exits with 2 and says why", async (path, reason) => {
  expect(await countersign(folderWith(files), ["diff", "old.json", path])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});
