import { unescape as percentDecode } from "node:querystring";
import { groupBy, once, onceByText } from "../contract/maps.ts";
import type { Document } from "../source/documents.ts";
import { keysOfPointer } from "../source/json.ts";
import { folderOf, joinPath } from "../source/paths.ts";
import { Node } from "./node.ts";

/** Why a `$ref` is not followed. `anchor` is a JSON Schema name, not a pointer; `unusable` a file that does not parse. */
export interface DeadEnd {
  problem: "remote" | "anchor" | "no-file" | "unusable" | "no-pointer";
  file: string;
}

const targetsIn = once((document: Document) => onceByText((ref) => lookUp(document, ref)));

export const targetOf = (document: Document, ref: string) => targetsIn(document)(ref);

const isUrl = (ref: string) => /^([a-z][a-z0-9+.-]*:|\/\/)/i.test(ref);

/** The file that a `$ref` in `from` names. */
export function fileOfRef(from: string, ref: string): string {
  const path = percentDecode(ref.split("#", 1)[0] ?? "").replaceAll("\\", "/");
  return path === "" ? from : path.startsWith("/") ? path : joinPath(folderOf(from), path);
}

function lookUp(from: Document, ref: string): Node | DeadEnd {
  if (isUrl(ref)) return { problem: "remote", file: ref };
  const file = fileOfRef(from.file, ref);
  const pointer = ref.includes("#") ? percentDecode(ref.slice(ref.indexOf("#") + 1)) : "";
  const document = from.documents.get(file);
  if (!document) return { problem: "no-file", file };
  if (document.content.data === undefined) return { problem: "unusable", file };
  if (/^[^/]+$/.test(pointer)) return { problem: "anchor", file };
  const target = /^[^/]/.test(pointer) ? undefined : Node.root(document).written(keysOfPointer(pointer));
  return target?.exists ? target : { problem: "no-pointer", file };
}

/**
 * A `$ref`'s value up to its `#`: in double quotes, in single quotes, or bare, where a flow mapping may go on after it.
 * No path is longer than the bound, without which a huge line overflows the stack.
 */
const writtenRef =
  /\$ref["']?\s*:\s*(?:"([^"#\r\n]{1,4096})|'((?:[^'#\r\n]|''){1,4096})|(?:[>|][+-]?\s+)?(?=[^\s"'#{>|])((?:[^#\r\n{},]|\{[\w.-]*\}|,(?!\s*(?:\}|["'\w-]+:))){1,4096}))/g;

const unescaped = (text: string) =>
  text.replace(/\\(?:[\\/]|u([\da-fA-F]{4}))/g, (_, hex?: string) =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : "/",
  );

/** The other files that a document's `$ref`s name, from its text alone: cheap enough to ask before parsing. */
export const filesNamedBy = once((document: Document): string[] => {
  const refs = new Set(
    Array.from(document.content.text.matchAll(writtenRef), ([, double, single, bare = ""]) =>
      double ? unescaped(double) : (single?.replaceAll("''", "'") ?? bare.trim()),
    ),
  );
  return [...refs].filter((ref) => !isUrl(ref)).map((ref) => fileOfRef(document.file, ref));
});

/** Reads everything that `start` refers to, on whichever side, one batch for each wave of `$ref`s. */
export function closureOf(
  start: readonly Document[],
  includes: (document: Document) => boolean = () => true,
): Set<Document> {
  const all = new Set(start);
  for (let wave = start; wave[0]; ) {
    const sides = Array.from(
      groupBy(wave, ({ documents }) => documents),
      ([side, own]) => ({ side, files: [...new Set(own.flatMap(filesNamedBy))] }),
    );
    for (const { side, files } of sides) side.tree.prefetch(files);
    const named = sides.flatMap(({ side, files }) => side.getAll(files));
    wave = named.filter((document) => !all.has(document) && includes(document) && all.add(document));
  }
  return all;
}
