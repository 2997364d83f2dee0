import { once } from "../contract/maps.ts";
import type { Content } from "./content.ts";
import type { Document } from "./documents.ts";
import { isList, type Json, memberOf } from "./json.ts";
import { isReadme, readmeBlocks } from "./readme.ts";
import { isTypeSpec, typeSpecOf } from "./typespec.ts";

/** An entry of a readme or of `suppressions.yaml`, or a `#suppress`. One that names several rules is several. */
export interface Suppression {
  form: "readme" | "yaml" | "typespec";
  document: Document;
  /** The line that names the rule; then the lines of the whole entry. */
  line: number;
  firstLine: number;
  lastLine: number;
  /** The rule; in `suppressions.yaml`, the tool when no rule is named. */
  code: string;
  tool?: string;
  /** The ends of files' paths; in `suppressions.yaml`, globs. None means every file. */
  from: string[];
  /** JSONPaths; for `#suppress`, the declaration. None means everywhere. */
  where: string[];
  reason: string;
  /** The readme tag that it is conditional on. */
  tag?: string | undefined;
}

export const isSuppressionsYaml = (file: string) => /(^|\/)suppressions\.yaml$/.test(file);

export const mayHoldSuppressions = (file: string) => isReadme(file) || isSuppressionsYaml(file) || isTypeSpec(file);

/** Those of a readme or a `suppressions.yaml`. */
export const listedSuppressions = once((document: Document) =>
  isReadme(document.file) ? inReadme(document) : inYaml(document),
);

export async function suppressionsIn(document: Document): Promise<Suppression[]> {
  const { file, content } = document;
  if (!isTypeSpec(file)) return listedSuppressions(document);
  if (!content.text.includes("#suppress")) return [];
  return (await typeSpecOf(document)).suppressions.map(({ code, reason, target, start, end }) => {
    const { line } = content.placeAt(start);
    const lines = { line, firstLine: line, lastLine: content.placeAt(end - 1).line };
    return { form: "typespec", document, ...lines, code, from: [], where: [target], reason: reason.trim() };
  });
}

const textsAt = (entry: Json, ...keys: string[]) =>
  keys
    .flatMap((key) => memberOf(entry, key) ?? [])
    .flatMap((value) => (typeof value === "string" && value.trim() ? value.trim() : []));

/** The entries of the YAML list at `pointer`, with their lines in a file that has `offset` lines above `content`. */
function entriesOf(content: Content, list: Json | undefined, pointer: string, offset: number) {
  const entries = isList(list) ? list : list ? [list] : [];
  return entries.map((entry, index) => {
    const own = isList(list) ? `${pointer}/${index}` : pointer;
    const { line: first, column } = content.locate(own);
    const isInside = (text: string | undefined) =>
      text !== undefined && (!text.trim() || text.search(/\S/) >= column - 1);
    let last = first;
    for (let next = first + 1; isInside(content.line(next)); next++) if (content.line(next)?.trim()) last = next;
    const linesFor = (key: string) => ({
      line: offset + content.locate(`${own}/${key}`).line,
      firstLine: offset + first,
      lastLine: offset + last,
    });
    return { entry, linesFor, reason: textsAt(entry, "reason").join(" ") };
  });
}

function inReadme(document: Document): Suppression[] {
  if (!document.content.text.includes("suppress")) return [];
  const lists = [
    ["directive", "suppress"],
    ["suppressions", "code"],
  ] as const;
  return readmeBlocks(document).flatMap(({ content, line, tag }) =>
    lists.flatMap(([list, key]) =>
      entriesOf(content, memberOf(content.data, list), `/${list}`, line).flatMap(({ entry, linesFor, reason }) => {
        const scope = { from: textsAt(entry, "from"), where: textsAt(entry, "where"), tag };
        return textsAt(entry, key).map((code) => ({
          form: "readme" as const,
          document,
          ...linesFor(key),
          code,
          ...scope,
          reason,
        }));
      }),
    ),
  );
}

function inYaml(document: Document): Suppression[] {
  const { content } = document;
  return entriesOf(content, content.data, "", 0).flatMap(({ entry, linesFor, reason }) => {
    const [[tool], rules, from] = [textsAt(entry, "tool"), textsAt(entry, "rules"), textsAt(entry, "path", "paths")];
    if (!tool || from.length === 0) return [];
    const common = { form: "yaml" as const, document, ...linesFor("tool"), tool, from, where: [], reason };
    return (rules.length > 0 ? rules : [tool]).map((code) => ({ ...common, code }));
  });
}
