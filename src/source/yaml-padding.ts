/** Spaces to add at the start of a line. */
export interface Padding {
  at: number;
  width: number;
}

/** A line of block context up to its value: indentation, dashes, a key, anchors and tags. */
const lead =
  /( *)((?:-(?: +|$))*)((?:"[^"\n]*" *|'[^'\n]*' *|[^\s"'[{#](?:(?! #).)*?):(?:[ \t]+|$))?(?:[&!]\S*[ \t]*)*/my;
/** A quote opens a scalar only where a value may begin: not in `[it's]`. */
const flowToken = /(?<![^\s[{,:])["']|(?<=\s)#.*|[[\]{}]/g;
const quoteTokens = { '"': /\\[\s\S]|"/g, "'": /''|'/g };

/** Past this many times the text's length, padding is refused. */
const maxGrowth = 8;

/** What would indent the further lines of each bracketed or quoted value past the key or dash that owns it. */
export function paddingFor(text: string): Padding[] {
  const padding: Padding[] = [];
  const lineAfter = (offset: number) => text.indexOf("\n", offset) + 1 || text.length;
  let [owner, isInScalar, added] = [-1, false, 0];
  for (let start = 0; start < text.length; ) {
    lead.lastIndex = start;
    const [head = "", indent = "", dashes = "", key] = lead.exec(text) ?? [];
    const first = text[start + head.length] ?? "\n";
    let end = start;
    const isEmpty = /[\r\n#]/.test(first);
    if (!(isInScalar && indent.length > owner) && !(isEmpty && head === indent)) {
      if (key || dashes) owner = indent.length + (key ? dashes.length : dashes.lastIndexOf("-"));
      const opens = /["'[{]/.test(first);
      // Before any key, it is `---` or a directive.
      isInScalar = !opens && !isEmpty && owner >= 0;
      if (opens) end = endOfValue(text, start + head.length);
      if (end < 0) break;
    }
    for (start = lineAfter(start); start < end; start = lineAfter(start)) {
      const width = owner + 1 - text.slice(start, start + owner + 1).search(/[^ ]|$/);
      if (width > 0) padding.push({ at: start, width });
      added += width;
      if (added > maxGrowth * text.length) return [];
    }
  }
  return padding;
}

/** The offset after the bracket or quote that closes the one at `start`, or -1. */
function endOfValue(text: string, start: number): number {
  let [offset, depth] = [start, 0];
  do {
    flowToken.lastIndex = offset;
    const [token] = flowToken.exec(text) ?? [];
    if (token === undefined) return -1;
    offset = flowToken.lastIndex;
    if (token === '"' || token === "'") offset = endOfQuote(text, offset, token);
    else if (token === "[" || token === "{") depth++;
    else if (token === "]" || token === "}") depth--;
  } while (depth > 0 && offset >= 0);
  return offset;
}

function endOfQuote(text: string, start: number, quote: keyof typeof quoteTokens): number {
  const tokens = quoteTokens[quote];
  tokens.lastIndex = start;
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) if (match[0] === quote) return tokens.lastIndex;
  return -1;
}
