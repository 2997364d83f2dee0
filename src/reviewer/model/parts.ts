import type { Unreviewed } from "../../contract/draft.ts";
import { tokensIn } from "../../model/budget.ts";
import { asData } from "../../model/data.ts";
import { excerptsOf, maxLineLength, type Row, rowsOf, shown } from "../../model/excerpts.ts";
import { holdsCredentials } from "../../source/credentials.ts";
import { type Document, isDataFile } from "../../source/documents.ts";
import { folderOf, nameOf } from "../../source/paths.ts";
import { whereInApi } from "./api-place.ts";
import type { Context, Subject } from "./subjects.ts";

/** Changed lines of one file, with their surroundings. */
export interface Piece {
  subject: Subject;
  /** Undefined for a deleted file. */
  document: Document | undefined;
  rows: Row[];
  /** As the model is shown it. */
  text: string;
}

/** What one question is about. */
export interface Part {
  kind: Subject["kind"];
  pieces: Piece[];
}

const contextLines = { arm: 8, openapi: 8, code: 25 };
const deletedLines = 40;
const lockFile = /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go\.sum|[^/]*\.lock(\.json)?)$/;

/** The change in parts of about `maxTokens`, and the files that no model is shown. */
export function partsOf(subjects: readonly Subject[], context: Context, maxTokens: number) {
  const { workspace, scope } = context;
  const previousOf = ({ file, from, status, kind }: Subject) =>
    kind !== "code" ? scope.counterparts?.of(file) : status === "added" ? undefined : (from ?? file);
  const chosen = new Set([...scope.changes, ...scope.others].map(({ file }) => file));
  const wanted = subjects.filter(({ file }) => chosen.has(file));
  workspace.head.tree.prefetch(wanted.map(({ file }) => file));
  workspace.base?.tree.prefetch(wanted.flatMap((subject) => previousOf(subject) ?? []));

  const parts: (Part & { tokens: number })[] = [];
  const unshown: Unreviewed[] = [];
  for (const subject of subjects) {
    const { file, kind } = subject;
    const pieces = chosen.has(file) ? piecesOf(subject, previousOf(subject), context, maxTokens) : "It was not chosen.";
    if (typeof pieces === "string") unshown.push({ file, reason: pieces });
    for (const piece of typeof pieces === "string" ? [] : pieces) {
      const [open, tokens] = [parts.findLast((part) => part.kind === kind), tokensIn(piece.text)];
      if (open && open.tokens + tokens <= maxTokens) {
        open.pieces.push(piece);
        open.tokens += tokens;
      } else parts.push({ kind, pieces: [piece], tokens });
    }
  }
  return { parts, unshown };
}

/** Or why there are none. */
function piecesOf(
  subject: Subject,
  previous: string | undefined,
  context: Context,
  maxTokens: number,
): Piece[] | string {
  const { file, from, status, kind } = subject;
  const { head, base } = context.workspace;
  if ([file, from ?? file].some(holdsCredentials)) return "By its name it holds credentials.";
  if (lockFile.test(file)) return "It is a lock file.";
  const isLink = ({ name, kind }: { name: string; kind: string }) => name === nameOf(file) && kind === "link";
  if ([head, base].some((side) => side?.tree.list(folderOf(file)).some(isLink))) return "It is a symbolic link.";
  const [before, document] = [previous === undefined ? undefined : base?.get(previous), head.get(file)];
  if ((!document && status !== "deleted") || (document ?? before)?.content.text.includes("\0"))
    return "It cannot be read as text.";
  const all = rowsOf(before?.content, document?.content);
  if (all.some(({ sign, text }) => sign === "+" && text.length > maxLineLength * 5))
    return "Its lines are too long, as in a minified file.";

  const excerpts = excerptsOf(document ? all : all.slice(0, deletedLines), contextLines[kind], maxTokens);
  // That a source file has moved can break what imports it.
  return (excerpts.length === 0 && kind === "code" ? [[]] : excerpts).map((rows) => {
    const changed = rows.filter(({ sign }) => sign !== " ");
    // An insertion often starts with the comma of the element before it.
    const line = (changed.find(({ text }) => /\w/.test(text)) ?? changed[0])?.line ?? 1;
    const history = status === "modified" ? "" : ` (${status}${from ? ` from ${from}` : ""})`;
    const where =
      kind !== "code" && document && isDataFile(file) ? `${whereInApi(document, line, context.scope)}\n` : "";
    return { subject, document, rows, text: asData(file + history, where + shown(rows)) };
  });
}
