import { expect, test } from "vitest";
import { folderWith } from "../../test/support/files.ts";
import { changesBetweenFolders } from "./folder-changes.ts";
import { FolderTree } from "./folder-tree.ts";

const folder = () => folderWith({ "a.json": "{}" });

/** Every look at the disk fails with `code`. */
const failingWith = (code: string) =>
  new (class extends FolderTree {
    protected override refusal(): never {
      throw Object.assign(new Error(code), { code });
    }
  })(folder(), true);

test.each(["b.json", "a.json/b.json", "b".repeat(5000), "a\0.json"])("path %# leads to no file", (path) => {
  expect(new FolderTree(folder(), true).read(path)).toEqual({ problem: "missing" });
});

test.each(["EACCES", "EPERM"])("%s is a refusal", (code) => {
  expect(failingWith(code).read("a.json")).toEqual({ problem: "denied" });
});

test("a file that may be read on neither side is not taken for unchanged", () => {
  class Locked extends FolderTree {
    protected override load = () => ({ problem: "denied" }) as const;
  }
  expect(changesBetweenFolders(new Locked(folder(), true), new Locked(folder(), true))).toEqual([
    { status: "modified", file: "a.json" },
  ]);
});

test.each(["EIO", "EMFILE"])("%s passes for neither a deleted file nor an empty folder", (code) => {
  expect(() => failingWith(code).read("a.json")).toThrow(`a.json could not be read: ${code}`);
  expect(() => failingWith(code).list("")).toThrow(`could not be read: ${code}`);
});
