import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { folderWith } from "../../test/support/files.ts";
import { checkSession, folderSession } from "../stages/local.ts";
import { openWorkspace } from "./workspace.ts";

// Permissions do not hold for root, as whom tests often run.
function denyLockedFolders(): void {
  const { readdirSync } = fs;
  const spy = vi.spyOn(fs, "readdirSync").mockImplementation((path, options) => {
    if (String(path).endsWith("locked")) throw Object.assign(new Error("permission denied"), { code: "EACCES" });
    return readdirSync(path, options);
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
}

test("a folder that may not be read is not taken for an empty one", async () => {
  const cwd = folderWith({ "new/locked/a.json": "{}", "new/open/b.json": "{}", "old/open/b.json": "{}" });
  denyLockedFolders();
  const [before, after] = [join(cwd, "old"), join(cwd, "new")];
  const sessions = [
    await checkSession({ cwd, options: {}, paths: ["new"] }),
    await folderSession({ cwd, options: {}, before, after }),
    await folderSession({ cwd, options: {}, before: after, after: before }),
  ];
  for (const session of sessions) expect(() => openWorkspace(session)).toThrow(/new.locked may not be read/);
  expect(openWorkspace(await checkSession({ cwd, options: {}, paths: ["new/open"] })).changes).toHaveLength(1);
});
