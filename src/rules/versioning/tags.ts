import { linesAt } from "../../api/fact.ts";
import { groupBy } from "../../contract/maps.ts";
import type { Document } from "../../source/documents.ts";
import { memberOf } from "../../source/json.ts";
import { type ReadmeBlock, readmeBlocks } from "../../source/readme.ts";
import { stagedVersionOf } from "./layout.ts";

export interface Tag {
  name: string;
  blocks: [ReadmeBlock, ...ReadmeBlock[]];
  files: string[];
}

export function tagsOf(readme: Document): Tag[] {
  const listing = readmeBlocks(readme).filter(({ inputFiles }) => inputFiles.length > 0);
  return [...groupBy(listing, ({ tag }) => tag)].flatMap(([name, blocks]) =>
    name === undefined ? [] : { name, blocks, files: blocks.flatMap(({ inputFiles }) => inputFiles) },
  );
}

/** The tag that SDKs are built from, with the line that says so. None if the readme sets several. */
export function defaultTagOf(readme: Document): { tag: Tag; line: number } | undefined {
  const [block, ...others] = readmeBlocks(readme).filter(({ content }) => memberOf(content.data, "tag") !== undefined);
  const tag = others.length === 0 && tagsOf(readme).find(({ name }) => name === memberOf(block?.content.data, "tag"));
  return tag && block ? { tag, line: block.line + block.content.locate("/tag").line } : undefined;
}

/** Its blocks, fences included. */
export const linesOf = (readme: Document, { blocks }: Tag) =>
  blocks.map(({ line, content }) =>
    linesAt(readme, line, Math.min(line + content.lineCount + 1, readme.content.lineCount)),
  );

export const versionsIn = ({ files }: Tag) => files.flatMap((file) => stagedVersionOf(file) ?? []);
