import { type Static, type TObject, type TProperties, Type } from "@sinclair/typebox";
import type { SideName } from "../contract/claim.ts";
import { Closed, OneOf } from "../contract/common.ts";
import type { Content } from "../source/content.ts";
import { folderOf, joinPath } from "../source/paths.ts";
import type { Sides } from "../source/workspace.ts";
import type { Tool } from "./model.ts";

const maxLines = 200;
const maxLineLength = 400;
const maxMatches = 40;
const maxSearchedFiles = 400;

/** Lines as a model is shown them everywhere: `12| text`. */
export function numbered(content: Content, first: number, last: number): string {
  const [from, to] = [Math.max(1, first), Math.min(last, content.lineCount)];
  const lines = Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index);
  return lines.map((line) => `${line}| ${clipped(content.line(line) ?? "")}`).join("\n");
}

export const clipped = (line: string) => (line.length > maxLineLength ? `${line.slice(0, maxLineLength)}…` : line);

const define = <T extends TProperties>(
  name: string,
  description: string,
  properties: T,
  run: (input: Static<TObject<T>>) => string,
): Tool => ({ name, description, input: Closed(properties), run });

/**
 * Read, search and list, on the two sides of a review.
 * @param isShown False for a path of the head that is on the disk but no part of the project, such as an ignored `.env`.
 */
export function readOnlyTools(sides: Sides, isShown: (path: string) => boolean = () => true): Tool[] {
  // Only what a walk from the root arrives at: no link, no `..`, nothing inside `.git`.
  const entriesOf = (side: SideName, folder: string): { path: string; isFolder: boolean }[] => {
    if (folder && !has(side, folder, true)) return [];
    return (sides[side]?.tree.list(folder) ?? [])
      .filter(({ kind }) => kind !== "link")
      .map(({ name, kind }) => ({ path: joinPath(folder, name), isFolder: kind === "folder" }))
      .filter(({ path }) => side === "base" || isShown(path));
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
      return `${numbered(content, line, line + maxLines - 1)}\n(${content.lineCount} lines in all)`;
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
      return [...matches.slice(0, maxMatches), ending].join("\n");
    },
  );
  return [read, search, list];
}
