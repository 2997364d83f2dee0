import { type Static, type TObject, type TProperties, Type } from "@sinclair/typebox";
import type { SideName } from "../contract/claim.ts";
import { Closed, OneOf } from "../contract/common.ts";
import type { Content } from "../source/content.ts";
import { holdsCredentials } from "../source/credentials.ts";
import { FolderTree } from "../source/folder-tree.ts";
import { Git } from "../source/git.ts";
import { folderOf, joinPath } from "../source/paths.ts";
import { ignoredBy } from "../source/repository.ts";
import type { Tree } from "../source/tree.ts";
import type { Sides } from "../source/workspace.ts";
import { clipped } from "./excerpts.ts";
import type { Tool } from "./model.ts";

const maxLines = 150;
const maxCharacters = 16_000;
const maxMatches = 40;
const maxSearchedFiles = 400;

function numbered(content: Content, first: number): string {
  const from = Math.max(1, first);
  const lines = Array.from({ length: Math.min(maxLines, content.lineCount - from + 1) }, (_, index) => from + index);
  return lines.map((line) => `${line}| ${clipped(content.line(line) ?? "")}`).join("\n");
}

const ignoredIn = (tree: Tree | undefined) =>
  tree instanceof FolderTree ? ignoredBy(new Git(tree.root)) : new Set<string>();

const define = <T extends TProperties>(
  name: string,
  description: string,
  properties: T,
  run: (input: Static<TObject<T>>) => string,
): Tool => ({ name, description, input: Closed(properties), run });

/** Read, search and list, on the two sides of a review. Files that git ignores or that hold credentials stay hidden. */
export function readOnlyTools(sides: Sides): Tool[] {
  const ignored: Partial<Record<SideName, Set<string>>> = {};
  const isHidden = (side: SideName, path: string) => {
    ignored[side] ??= ignoredIn(sides[side]?.tree);
    return holdsCredentials(path) || ignored[side].has(path) || ignored[side].has(`${path}/`);
  };
  // Only what a walk from the root arrives at: no link, no `..`, nothing inside `.git`.
  const entriesOf = (side: SideName, folder: string): { path: string; isFolder: boolean }[] => {
    if (folder && !has(side, folder, true)) return [];
    return (sides[side]?.tree.list(folder) ?? [])
      .filter(({ kind }) => kind !== "link")
      .map(({ name, kind }) => ({ path: joinPath(folder, name), isFolder: kind === "folder" }))
      .filter(({ path }) => !isHidden(side, path));
  };
  const has = (side: SideName, path: string, isFolder: boolean) =>
    entriesOf(side, folderOf(path)).some((entry) => entry.path === path && entry.isFolder === isFolder);
  const tidy = (path: string) => joinPath(path).replace(/^\/|\/$/g, "");
  const folder = Type.String({ description: 'From the root, which is ""' });

  const read = define(
    "read",
    `Reads up to ${maxLines} lines of a file, after the change (head) or before it (base).`,
    { side: OneOf(["head", "base"]), file: Type.String(), line: Type.Integer({ description: "The first line" }) },
    ({ side, file, line }) => {
      const content = has(side, tidy(file), false) ? sides[side]?.get(tidy(file))?.content : undefined;
      if (!content || content.text.includes("\0")) return "There is no such text file.";
      return `${numbered(content, line).slice(0, maxCharacters)}\n(${content.lineCount} lines in all)`;
    },
  );
  const list = define("list", "Lists a folder after the change.", { folder }, ({ folder }) => {
    const entries = entriesOf("head", tidy(folder)).slice(0, maxLines);
    return entries.map(({ path, isFolder }) => (isFolder ? `${path}/` : path)).join("\n") || "There is no such folder.";
  });
  const search = define(
    "search",
    "Finds the lines that hold an exact text, in the files under a folder after the change.",
    { text: Type.String(), folder },
    ({ text, folder }) => {
      const [folders, files] = [[tidy(folder)], [] as string[]];
      let isCut = false;
      for (const [visited, next] of folders.entries()) {
        isCut = files.length >= maxSearchedFiles || visited >= maxSearchedFiles;
        if (isCut) break;
        for (const { path, isFolder } of entriesOf("head", next)) (isFolder ? folders : files).push(path);
      }
      const matches = sides.head
        .getAll(files.slice(0, maxSearchedFiles))
        .filter(({ content }) => content.text.includes(text) && !content.text.includes("\0"))
        .flatMap(({ file, content }) =>
          content.text
            .split(/\r?\n/)
            .flatMap((line, at) => (line.includes(text) ? `${file}:${at + 1}| ${clipped(line)}` : [])),
        );
      const isPartial = isCut || files.length > maxSearchedFiles || matches.length > maxMatches;
      const ending = isPartial ? "There may be more: search a smaller folder." : `${matches.length} found.`;
      return `${matches.slice(0, maxMatches).join("\n").slice(0, maxCharacters)}\n${ending}`;
    },
  );
  return [read, search, list];
}
