import { expect, test } from "vitest";
import { folderWith } from "../test/support/files.ts";
import { noticesOf } from "./notices.ts";

const packages = {
  "node_modules/@scope/outer/package.json": { name: "@scope/outer", version: "1.0.0", license: "Apache-2.0" },
  "node_modules/@scope/outer/LICENSE.txt": "Outer's licence\r\nin two lines",
  "node_modules/@scope/outer/NOTICE": "Outer's notice",
  "node_modules/@scope/outer/node_modules/inner/package.json": { name: "inner", version: "2.0.0", license: "MIT" },
  "node_modules/inner/package.json": { name: "inner", version: "2.0.0", license: "MIT" },
  "node_modules/unlicensed/package.json": { name: "unlicensed", version: "3.0.0" },
};

function noticesFor(bytes: Record<string, number>): string {
  const inputs = Object.fromEntries(Object.entries(bytes).map(([file, bytesInOutput]) => [file, { bytesInOutput }]));
  return noticesOf({ outputs: { "cli.js": { inputs, bytes: 0, imports: [], exports: [] } } }, folderWith(packages));
}

test("each package with code in the bundle is listed once, in order, with its licence and notice", () => {
  const notices = noticesFor({
    "node_modules/inner/a.js": 1,
    "node_modules/@scope/outer/node_modules/inner/a.js": 1,
    "node_modules/@scope/outer/lib/a.js": 1,
    "node_modules/unlicensed/shaken-out.js": 0,
    "src/main.ts": 1,
  });
  expect(notices.match(/(?<=--\n).*/g)).toEqual(["@scope/outer 1.0.0 (Apache-2.0)", "inner 2.0.0 (MIT)"]);
  expect(notices).toContain("Outer's licence\nin two lines\n\nOuter's notice");
  expect(notices).toContain("By the authors of inner.");
});

test("a package that states no licence is listed as such", () => {
  expect(noticesFor({ "node_modules/unlicensed/a.js": 1 })).toMatch(/unlicensed 3.0.0\n\n.*names none/);
});
