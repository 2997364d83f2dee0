import { isUtf8 } from "node:buffer";
import { type Static, Type } from "@sinclair/typebox";
import type { SideName } from "../contract/claim.ts";
import { Closed, OneOf } from "../contract/common.ts";

const TextOrNull = (description: string) => Type.Union([Type.String(), Type.Null()], { description });

export const Edit = Closed({
  file: Type.String({ description: "From the repository's root" }),
  side: OneOf(["head", "base"]),
  find: TextOrNull("Text that stands once in the file, verbatim; null for the whole file"),
  replace: TextOrNull("What takes its place; null for nothing"),
});
export type Edit = Static<typeof Edit>;

/** A file's exact text at the head and in a candidate; undefined where it is absent. */
export interface Rewrite {
  file: string;
  before: string | undefined;
  after: string | undefined;
}

export interface Files {
  bytesOf(side: SideName, file: string): Buffer | undefined;
  offLimits(file: string): string | undefined;
}

/** Why a candidate is not tested, as a sentence. */
export class Rejection extends Error {}

const maxFiles = 20;
const maxBytes = 2_000_000;
const bom = "\ufeff";

/** What a model's edits make of the head's files. The first edit of a file says which side's text it starts from. */
export function applyEdits(edits: readonly Edit[], files: Files): Rewrite[] {
  const nameIn = ({ file }: Edit) => file.replace(/^\.\//, "");
  const names = [...new Set(edits.map(nameIn))];
  if (names.length > maxFiles) throw new Rejection(`It changes more than ${maxFiles} files.`);
  for (const file of names) {
    const why = files.offLimits(file);
    if (why) throw new Rejection(`It changes \`${file}\`, which ${why}.`);
  }
  const textOf = (side: SideName, file: string) => {
    const bytes = files.bytesOf(side, file);
    if (!bytes || (bytes.length <= maxBytes && isUtf8(bytes) && !bytes.includes(0))) return bytes?.toString();
    throw new Rejection(`It changes \`${file}\`, which is not UTF-8 text of at most 2 MB.`);
  };
  return names
    .map((file) => {
      const own = edits.filter((edit) => nameIn(edit) === file);
      const before = textOf("head", file);
      const after = own.reduce(edited, own[0]?.side === "base" ? textOf("base", file) : before);
      if (after?.includes("\0")) throw new Rejection(`It makes \`${file}\` a binary file.`);
      // Through bytes, as the diff will go: half of a surrogate pair does not survive that.
      return { file, before, after: after && Buffer.from(after).toString() };
    })
    .filter(({ before, after }) => (before ?? "") !== (after ?? ""));
}

/** Models see and write neither carriage returns nor a byte order mark. The file keeps its own. */
function edited(text: string | undefined, { file, find, replace }: Edit): string | undefined {
  const withEndingsOf = (model: string, written: string) => written.replace(/\r?\n/g, /\r?\n/.exec(model)?.[0] ?? "\n");
  if (!find) {
    if (replace === null) return undefined;
    return (text?.startsWith(bom) && !replace.startsWith(bom) ? bom : "") + withEndingsOf(text ?? "", replace);
  }
  const fail = (why: string) => new Rejection(`It does not apply: ${why}.`);
  if (text === undefined) throw fail(`\`${file}\` does not exist`);
  if (find.length > 20_000) throw fail(`the text to replace in \`${file}\` is too long`);
  const pattern = find.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\r?\n/g, "\\r?\\n");
  const [match, second] = text.matchAll(new RegExp(pattern, "g"));
  if (!match) throw fail(`the text to replace is not in \`${file}\``);
  if (second) throw fail(`the text to replace stands more than once in \`${file}\``);
  const rest = text.slice(match.index + match[0].length);
  return text.slice(0, match.index) + withEndingsOf(match[0] + rest + text, replace ?? "") + rest;
}
