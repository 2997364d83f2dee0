import { posix } from "node:path";

/** The folder that holds `path`; "" for the root. */
export const folderOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf("/")));

export const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);

export function joinPath(...parts: string[]): string {
  const path = posix.join(...parts);
  return path === "." ? "" : path;
}

export const leavesRoot = (path: string) => path === ".." || path.startsWith("../") || path.startsWith("/");

export const isUnder = (path: string, folder: string) => folder === "" || path.startsWith(`${folder}/`);

/** The folders above `path`, nearest first, ending with the root. */
export function foldersAbove(path: string): string[] {
  const folder = folderOf(path);
  return folder === "" ? [""] : [folder, ...foldersAbove(folder)];
}
