import { groupBy, once } from "../contract/maps.ts";
import { Content } from "./content.ts";
import type { Document, Documents } from "./documents.ts";
import { isList, memberOf } from "./json.ts";
import { folderOf, foldersAbove, joinPath } from "./paths.ts";

/** A fenced YAML block of an AutoRest readme. */
export interface ReadmeBlock {
  /** The tag that its fence makes it conditional on. */
  tag: string | undefined;
  /** The fence's line in the readme; line N of `content` is line `line + N` there. */
  line: number;
  content: Content;
  /** From the root. */
  inputFiles: string[];
}

export const isReadme = (file: string) => /(^|\/)readme\.md$/i.test(file);

/** The nearest readme above `file` that configures AutoRest. */
export function readmeAbove(documents: Documents, file: string): Document | undefined {
  for (const folder of foldersAbove(file)) {
    const entry = documents.tree.list(folder).find(({ name }) => isReadme(name));
    const readme = entry && documents.get(joinPath(folder, entry.name));
    if (readme?.content.text.includes("input-file")) return readme;
  }
  return undefined;
}

export const readmeBlocks = once(scan);

/** Each tag's input files, in the readme's order; under undefined, those of the blocks that have no tag. */
export const inputsByTag = once((readme: Document): ReadonlyMap<string | undefined, ReadonlySet<string>> => {
  const byTag = groupBy(readmeBlocks(readme), ({ tag }) => tag);
  return new Map(Array.from(byTag, ([tag, blocks]) => [tag, new Set(blocks.flatMap(({ inputFiles }) => inputFiles))]));
});

/** As in CommonMark, a block that is never closed runs to the end of the file. */
function scan({ file, content }: Document): ReadmeBlock[] {
  const blocks: { fence: string; info: string; line: number; body: string[] }[] = [];
  let open: (typeof blocks)[number] | undefined;
  for (let line = 1; line <= content.lineCount; line++) {
    const text = content.line(line) ?? "";
    const [, fence, info = ""] = /^ {0,3}(`{3,}|~{3,})(.*)$/s.exec(text) ?? [];
    if (!open) {
      if (!fence) continue;
      open = { fence, info, line, body: [] };
      blocks.push(open);
    } else if (fence?.startsWith(open.fence) && !info.trim()) {
      open = undefined;
    } else open.body.push(text);
  }
  return blocks
    .filter(({ info }) => /^\s*ya?ml\b/i.test(info))
    .map(({ info, line, body }) => blockOf(file, info, line, body));
}

function blockOf(readme: string, info: string, line: number, body: string[]): ReadmeBlock {
  const content = new Content(body.join("\n"), "yaml");
  const listed = memberOf(content.data, "input-file");
  const inputFiles = (isList(listed) ? listed : [listed])
    .filter((name) => typeof name === "string")
    .map((name) => joinPath(folderOf(readme), name.replace("$(this-folder)", ".").replaceAll("\\", "/")));
  return { tag: /\$\(tag\)\s*={2,3}\s*['"]([^'"]+)['"]/.exec(info)?.[1], line, content, inputFiles };
}
