import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, repositoryWith, writeFiles } from "../../test/support/files.ts";
import { Documents } from "../source/documents.ts";
import { FolderTree } from "../source/folder-tree.ts";
import { readOnlyTools } from "./tools.ts";

function toolsOn(root: string) {
  const tools = readOnlyTools({ head: new Documents(new FolderTree(root, false)), base: undefined });
  return (name: string, input: object) => tools.find((tool) => tool.name === name)?.run(input as never);
}

test("the tools read, search and list the project", () => {
  const run = toolsOn(folderWith({ "src/é a.js": "one\r\ntwo.*\r\n", "b.txt": "two" }));
  expect(run("read", { side: "head", file: "./src/é a.js", line: 2 })).toBe("2| two.*\n(2 lines in all)");
  expect(run("search", { text: "two.*", folder: "" })).toBe("src/é a.js:2| two.*\n1 found.");
  expect(run("list", { folder: "." })).toBe("b.txt\nsrc/");
});

test("nothing that is outside the project, ignored, linked, inside .git or a credential can be reached", () => {
  const outside = join(folderWith({ "far.txt": "hush" }), "far.txt");
  const root = repositoryWith({ ".gitignore": "out/\n*.local\n", "deploy.pem": "hush" });
  const hidden = { "out/a.txt": "hush", "src/a.local": "hush", ".env": "hush", ".git/note": "hush" };
  writeFiles(root, { ...hidden, "src/b.js": "" });
  symlinkSync(outside, join(root, "link"));
  const run = toolsOn(root);
  for (const file of [...Object.keys(hidden), "deploy.pem", "link", outside, `../..${outside}`]) {
    expect(run("read", { side: "head", file, line: 1 }), file).toBe("There is no such text file.");
  }
  for (const folder of ["", "..", ".git", "out"]) expect(run("search", { text: "hush", folder })).toContain("0 found");
  expect(run("list", { folder: "" })).toBe(".gitignore\nsrc/");
});
