/** One character, class or piece of punctuation of a pattern, with how often it repeats. */
interface Atom {
  source: string;
  least: number;
  most: number;
}

const atomPattern = /(\[(?:\\.|[^\]\\])*\]|\\[pP]\{[^}]*\}|\\.|\(\?:|.)(?:([*+?])|\{(\d+)(,?)(\d*)\})?/gs;
const ranges: Record<string, [number, number]> = { "*": [0, Infinity], "+": [1, Infinity], "?": [0, 1] };

export const atomsOf = (pattern: string): Atom[] =>
  Array.from(pattern.matchAll(atomPattern), ([, source = "", sign = "", from = "1", comma, to]) => {
    const [least, most] = ranges[sign] ?? [Number(from), comma ? Number(to || Infinity) : Number(from)];
    return { source: source === "(?:" ? "(" : source, least, most };
  });

/** Latin-1, and a few characters from beyond it. */
const alphabet = () => [...Array.from({ length: 256 }, (_, unit) => String.fromCharCode(unit)), ..."āжあ中\u2028"];

function includesAtom(outer: Atom, inner: Atom): boolean {
  if (outer.least > inner.least || outer.most < inner.most) return false;
  if (outer.source === inner.source) return true;
  if ([outer, inner].some(({ source }) => /^([()|^$]|\\[bB])$|\\[pPux]|[^ -~]/.test(source))) return false;
  try {
    const [wide, narrow] = [new RegExp(outer.source), new RegExp(inner.source)];
    return alphabet().every((character) => !narrow.test(character) || wide.test(character));
  } catch {
    return false;
  }
}

/**
 * Whether `outer` can be shown to match all that `inner` does: it matches anything, or it is the same sequence with
 * wider classes, wider counts, optional characters or further alternatives at the end of a group. Neither is ever run
 * on a whole string.
 */
export function includesPattern(outer: string, inner: string | undefined): boolean {
  if (outer === inner || /^\^?(\.\*|\(\.\*\)|\[\\s\\S\]\*)?$|^\^?(\.\*|\(\.\*\)|\[\\s\\S\]\*)\$$/.test(outer))
    return true;
  // Under a look-around or a back-reference, wider parts can make a narrower whole.
  if (inner === undefined || /\(\?[^:]|\\[1-9]/.test(outer + inner)) return false;
  const [wide, narrow] = [atomsOf(outer), atomsOf(inner)];
  return includesAtoms(wide, narrow) || includesAtoms(withoutIdleGroups(wide), withoutIdleGroups(narrow));
}

/** A group that is not repeated and has no alternatives only captures. */
function withoutIdleGroups(atoms: Atom[]): Atom[] {
  const [open, idle] = [[] as (Atom | undefined)[], new Set<Atom>()];
  for (const atom of atoms) {
    if (atom.source === "(") open.push(atom);
    if (atom.source === "|") open.fill(undefined, -1);
    const start = atom.source === ")" ? open.pop() : undefined;
    if (start && atom.least === 1 && atom.most === 1) idle.add(start).add(atom);
  }
  return atoms.filter((atom) => !idle.has(atom));
}

function includesAtoms(wide: Atom[], narrow: Atom[]): boolean {
  let index = 0;
  const skipAlternatives = () => {
    if (wide[index]?.source !== "|") return;
    for (let depth = 0; index < wide.length && (depth > 0 || wide[index]?.source !== ")"); index++)
      depth += Number(wide[index]?.source === "(") - Number(wide[index]?.source === ")");
  };
  const skipOptional = (wanted?: Atom) => {
    for (let atom = wide[index]; atom?.least === 0 && atom.source !== ")"; atom = wide[++index])
      if (wanted && includesAtom(atom, wanted)) return;
  };
  for (const atom of narrow) {
    if (atom.source === ")") skipAlternatives();
    skipOptional(atom);
    const partner = wide[index++];
    if (!partner || !includesAtom(partner, atom)) return false;
  }
  skipOptional();
  skipAlternatives();
  return index === wide.length;
}
