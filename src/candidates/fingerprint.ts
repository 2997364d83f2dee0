import { sha256 } from "../contract/identity.ts";
import { byText } from "../contract/order.ts";
import type { Rewrite } from "./edits.ts";

const literals = [/"(?:\\.|[^"\\\n])*"/, /'(?:\\.|[^'\\\n])*'/, /`[^`]*`/];
/** In a regular expression, spaces count and `//` starts no comment. */
const pattern = /(?<=(?:[(,=:[]|return) ?)\/(?:\\.|[^/\\\n])+\//;
const words = [/[\w$]+/, /[-+*<>=!&|]+/, /\S/];

const tokens = (comment: RegExp, ...others: RegExp[]) =>
  new RegExp([`(?<comment>${comment.source})`, ...others.map(({ source }) => source)].join("|"), "g");

const braces = {
  files: /\.([cm]?[jt]sx?|go|cs|java|kt|swift|rs|c|h|cc|cpp|hpp)$/,
  tokens: tokens(/\/\/.*|\/\*[\s\S]*?\*\//, pattern, ...literals, ...words),
};
const python = { files: /\.py$/, tokens: tokens(/#.*/, ...literals, ...words) };

/** The name of a variable that is declared inside a block. */
const local = /^[ \t]+(?:(?:const|let|var|val) (\w+)|(\w+) :?= )/gm;

/**
 * The same for candidates that differ only in layout, comments, quotes or the names of local variables. There is no
 * measure of likeness: `<` and `<=` are one character apart and may be two fixes.
 */
export function fingerprintOf(rewrites: readonly Rewrite[]): string {
  const differences = rewrites
    .toSorted((a, b) => byText(a.file, b.file))
    .flatMap(({ file, before = "", after = "" }) => {
      const essence = essenceOf(file, after);
      return essence === essenceOf(file, before) ? [] : [file, essence];
    });
  return sha256(JSON.stringify(differences));
}

function essenceOf(file: string, text: string): string {
  const language = [braces, python].find(({ files }) => files.test(file));
  if (!language) return text.replace(/[ \t\r]+$/gm, "").trimEnd();
  const locals = new Set([...text.matchAll(local)].map(([, declared, assigned]) => declared ?? assigned));
  const numbers = new Map<string, number>();
  const essence: string[] = [];
  for (const { 0: token, index, groups } of text.matchAll(language.tokens)) {
    if (groups?.comment || token === ";") continue;
    if (language === python) essence.push(indentationAt(text, index));
    if (locals.has(token) && text[index - 1] !== ".") {
      numbers.set(token, numbers.get(token) ?? numbers.size);
      essence.push(`#${numbers.get(token)}`);
    } else essence.push(token.replace(/^'(.*)'$/, '"$1"'));
  }
  return essence.join(" ");
}

/** Empty for a token that is not the first of its line. */
function indentationAt(text: string, index: number): string {
  let start = index;
  while (text[start - 1] === " " || text[start - 1] === "\t") start--;
  return start === 0 || text[start - 1] === "\n" ? `\n${index - start}` : "";
}
