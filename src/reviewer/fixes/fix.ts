import { isDeepStrictEqual } from "node:util";
import { Node } from "../../api/node.ts";
import { Spec } from "../../api/spec.ts";
import type { Suggestion } from "../../contract/finding.ts";
import { groupBy } from "../../contract/maps.ts";
import { Content } from "../../source/content.ts";
import type { Document } from "../../source/documents.ts";
import { type DataEdit, dataAfter, spliceFor } from "../../source/edit.ts";
import { lineEndingOf, lineStartAt, type Splice, spliced } from "../../source/splice.ts";
import { type Candidate, placeOf } from "../candidate.ts";

/** A rule's mechanical fix, as changes to one file's text. It is not offered until it has been tried. */
export interface Fix {
  candidate: Candidate;
  document: Document;
  /** Empty for a file that is not JSON or YAML. */
  edits: DataEdit[];
  splices: Splice[];
  suggestion: Suggestion;
}

const maxSuggestedLines = 40;
const maxSuggestedCharacters = 4000;

export function fixOf(candidate: Candidate): Fix | undefined {
  const { at, edits: nodeEdits = [], replacement } = candidate.violation;
  const { document } = candidate.anchor;
  // An edit to an emitted file is lost at the next build.
  if (document.documents.side !== "head" || Spec.of(document)?.isGenerated) return undefined;
  if (at.document !== document || nodeEdits.some((edit) => edit.at.document !== document)) return undefined;

  const { content } = document;
  const edits = nodeEdits.map(({ at: { pointer }, value }) => ({ pointer, value }));
  const lines = !(at instanceof Node) && at.claim.kind === "lines" ? at.claim : undefined;
  const splices =
    lines && replacement
      ? [lineSplice(content, lines.line, lines.lines.length, replacement)]
      : edits.map((edit) => spliceFor(content, edit));
  if (splices.length === 0 || !splices.every((splice) => splice !== undefined)) return undefined;
  const suggestion = suggestionOf(content, splices);
  const offered = suggestion && [reaching(placeOf(candidate.anchor).line, suggestion, content), suggestion];
  const fitting = offered?.find((each) => fits(each, content));
  return fitting && { candidate, document, edits, splices, suggestion: fitting };
}

/** The limits hold for the lines that go and for those that come. */
function fits({ startLine, endLine, lines }: Suggestion, content: Content): boolean {
  const replaced = content.offsetOf(endLine + 1) - content.offsetOf(startLine);
  return (
    Math.max(lines.length, endLine - startLine + 1) <= maxSuggestedLines &&
    Math.max(lines.join("\n").length, replaced) <= maxSuggestedCharacters
  );
}

/** GitHub commits a suggestion only for the lines that its comment is on, so it takes in the finding's line. */
function reaching(line: number, suggestion: Suggestion, content: Content): Suggestion {
  const kept = (from: number, to: number) =>
    Array.from({ length: Math.max(0, to - from) }, (_, index) => content.line(from + index) ?? "");
  const [startLine, endLine] = [Math.min(line, suggestion.startLine), Math.max(line, suggestion.endLine)];
  const lines = [
    ...kept(startLine, suggestion.startLine),
    ...suggestion.lines,
    ...kept(suggestion.endLine + 1, endLine + 1),
  ];
  return { startLine, endLine, lines };
}

function lineSplice(content: Content, line: number, count: number, lines: readonly string[]): Splice {
  const ending = lineEndingOf(content.text);
  return {
    start: content.offsetOf(line),
    end: content.offsetOf(line + count),
    text: lines.map((text) => text + ending).join(""),
  };
}

/** The whole lines that the splices touch, before and after. */
function suggestionOf(content: Content, splices: readonly Splice[]): Suggestion | undefined {
  const from = lineStartAt(content.text, Math.min(...splices.map(({ start }) => start)));
  let startLine = content.placeAt(from).line;
  // Spares taking apart a minified file for each of its findings.
  if (!fits({ startLine, endLine: startLine, lines: [] }, content)) return undefined;
  const lastLine = content.placeAt(Math.max(...splices.map(({ end }) => end))).line;
  const old = content.text.slice(from, content.offsetOf(lastLine + 1));
  const now = spliced(
    old,
    splices.map(({ start, end, text }) => ({ start: start - from, end: end - from, text })),
  );
  if (now === undefined || now === old) return undefined;

  const [before, after] = [old, now].map((text) => (text ? text.replace(/\r?\n$/, "").split(/\r?\n/) : [])) as [
    string[],
    string[],
  ];
  // A suggestion must replace at least one line.
  while (before.length > 1 && before.at(-1) === after.at(-1)) for (const side of [before, after]) side.pop();
  for (; before.length > 1 && before[0] === after[0]; startLine++) for (const side of [before, after]) side.shift();
  return { startLine, endLine: startLine + before.length - 1, lines: after };
}

/** Each file's text with the fixes applied; undefined unless every one parses and says just what its edits meant. */
export function textsWith(fixes: readonly Fix[]): Map<string, string> | undefined {
  const texts = new Map<string, string>();
  for (const [document, own] of groupBy(fixes, (fix) => fix.document)) {
    const { content, documents } = document;
    const text = spliced(
      content.text,
      own.flatMap(({ splices }) => splices),
    );
    if (text === undefined) return undefined;
    const edits = own.flatMap((fix) => fix.edits);
    const patched = new Content(text, content.format);
    if (edits.length > 0 && !isDeepStrictEqual(patched.data, dataAfter(content.data, edits))) return undefined;
    documents.cache.set(text, patched);
    texts.set(document.file, text);
  }
  return texts;
}
