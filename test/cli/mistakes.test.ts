import { spawnSync } from "node:child_process";
import { existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sampleReadme } from "../../src/rules/sample.ts";
import { countersign, reviewJson } from "../support/cli.ts";
import { projectRoot } from "../support/corpus.ts";
import { folderWith } from "../support/files.ts";
import { sampleWith } from "../support/rule-tester.ts";

const spec = 'openapi: 3.0.3\ninfo: { title: Café, version: "1" }\npaths: {}\n';

test.each([
  [["check", "api.yaml", "--only", ""], "The value of --only is empty."],
  [["review", "--before", "", "--after", "."], "The value of --before is empty."],
  [["check", ""], "An argument of `check` is empty."],
  [["check", ".", "--only", "other"], "that matches --only"],
  [["check", "/dev/stdin"], "is a pipe or a device"],
  [["check", "api.yaml", "--out", "api.yaml"], "api.yaml is not a folder."],
  [["diff", "api.yaml", "api.yaml", "--out", "api.yaml/saved"], "api.yaml is not a folder."],
])("%j is refused in one line, with no result", async (args, message) => {
  const { status, stdout, stderr } = await countersign(folderWith({ "api.yaml": spec }), args);
  expect([status, stdout, stderr.trimEnd().split("\n")]).toEqual([2, "", [expect.stringContaining(message)]]);
});

test.skipIf(!existsSync("/dev/full"))("a result that cannot be written is an error, and no finding", () => {
  const { status, stderr } = spawnSync(process.execPath, [join(projectRoot, "dist/cli.js"), "rules"], {
    stdio: ["ignore", openSync("/dev/full", "w"), "pipe"],
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([2, "error: ENOSPC: no space left on device, write\n"]);
});

test("a spec saved as Latin-1 is reviewed, and the line that was misread is named", async () => {
  const root = folderWith({ "clean.yaml": spec });
  writeFileSync(join(root, "api.yaml"), spec, "latin1");
  expect(await reviewJson(root, ["check", "."])).toMatchObject({
    unreviewed: [],
    notes: [expect.stringMatching(/^api\.yaml:2: .* Save the file as UTF-8\.$/)],
  });
});

test("a readme saved as UTF-16 is not passed as clean", async () => {
  const root = folderWith(sampleWith());
  const readme = join(root, sampleReadme);
  writeFileSync(readme, `\uFEFF${readFileSync(readme, "utf8")}`, "utf16le");
  expect(await reviewJson(root, ["check", "."])).toMatchObject({
    status: 3,
    unreviewed: [{ file: sampleReadme, reason: expect.stringContaining("UTF-16") }],
  });
});
