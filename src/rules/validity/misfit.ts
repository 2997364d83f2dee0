import { closest, distance } from "fastest-levenshtein";
import type { Node } from "../../api/node.ts";
import { code, listOf } from "../../api/phrases.ts";
import { isList, type Json } from "../../source/json.ts";

/** One way in which a value departs from the official schema. A node that does not exist is a missing member. */
export type Misfit = { node: Node } & (
  | { kind: "type"; types: string[] }
  | { kind: "value"; allowed: Json[] }
  | { kind: "missing"; names: string[] }
  | { kind: "key"; known: string[]; patterns: string[] }
  | { kind: "together"; names: string[] }
  | { kind: "pattern"; pattern: string }
  | { kind: "bound" | "untidy"; must: string }
);

/** The members by which the official schemas tell one kind of parameter or security scheme from another. */
const tags = new Set(["in", "type", "flow"]);

/** Of the misfits of each alternative for `node`, those of the one that its author meant. */
export function likeliest(node: Node, alternatives: Misfit[][]): Misfit[] {
  const isWrongType = (misfit: Misfit) => misfit.kind === "type" && misfit.node === node;
  const isWrongTag = (misfit: Misfit) =>
    misfit.kind === "value" && misfit.node.parent === node && tags.has(misfit.node.key);
  const meant = alternatives.filter(
    (misfits) => !misfits.some((one) => one.kind === "missing" && one.names[0] === "$ref"),
  );
  const typed = meant.filter((misfits) => !misfits.some(isWrongType));
  if (typed.length === 0) {
    const types = meant
      .flat()
      .flatMap((misfit) => (misfit.kind === "type" && misfit.node === node ? misfit.types : []));
    return [{ node, kind: "type", types: [...new Set(types)] }];
  }
  const tagged = typed.filter((misfits) => !misfits.some(isWrongTag));
  if (tagged.length === 0) return mergedTag(typed.flat().filter(isWrongTag));

  const [fewest = [], ...rest] = tagged.toSorted((a, b) => a.length - b.length);
  const [only] = fewest;
  if (fewest.length > 1 || only?.kind !== "missing") return fewest;
  const names = [fewest, ...rest].flatMap(([one, more]) => (one?.kind === "missing" && !more ? one.names : []));
  return [{ ...only, names: [...new Set(names)] }];
}

/** No alternative takes the tag: blame the one that most of them refuse, and offer every value that any would take. */
function mergedTag(misfits: Misfit[]): Misfit[] {
  const groups = Array.from(tags, (tag) => misfits.filter(({ node }) => node.key === tag));
  const [group = []] = groups.sort((a, b) => b.length - a.length);
  const allowed = [...new Set(group.flatMap((misfit) => (misfit.kind === "value" ? misfit.allowed : [])))];
  return group.slice(0, 1).map(({ node }) => ({ node, kind: "value", allowed }));
}

/** The known key that an unknown one is probably a slip for. */
export function intendedKey(misfit: Misfit): string | undefined {
  if (misfit.kind !== "key" || misfit.known.length === 0) return undefined;
  const nearest = closest(misfit.node.key, misfit.known);
  return distance(misfit.node.key, nearest) <= Math.min(2, nearest.length / 3) ? nearest : undefined;
}

const typeNames: Record<string, string> = { array: "a list", object: "an object", integer: "an integer" };

const either = (words: string[]) => words.join(", ").replace(/, (?!.*, )/, " or ");

function subjectOf({ key, parent }: Node): string {
  if (!parent) return "the file";
  return isList(parent.value) ? `item ${Number(key) + 1} of ${subjectOf(parent)}` : code(key);
}

export function explained(misfit: Misfit): string {
  const { node } = misfit;
  const [subject, owner] = [subjectOf(node), subjectOf(node.parent ?? node)];
  switch (misfit.kind) {
    case "type":
      return `${subject} ${node.value === null ? "is empty, but " : ""}must be ${either(misfit.types.map((type) => typeNames[type] ?? `a ${type}`))}.`;
    case "value":
      return `${subject} must be ${either(misfit.allowed.map((value) => code(String(value))))}.`;
    case "missing":
      return `${owner} needs ${either(misfit.names.map(code))}.`;
    case "together":
      return `${subject} cannot have ${misfit.names.length > 1 ? `both ${listOf(misfit.names)}` : `${listOf(misfit.names)} here`}.`;
    case "pattern":
      return `${subject} must match ${code(misfit.pattern)}.`;
    case "key": {
      const intended = intendedKey(misfit);
      const patterns = misfit.patterns.filter((pattern) => pattern !== "^x-").map(code);
      if (intended) return `${subject} is not allowed in ${owner}; did you mean ${code(intended)}?`;
      return `${subject} is not allowed in ${owner}${misfit.known.length < 2 && patterns.length > 0 ? `, whose keys match ${either(patterns)}` : ""}.`;
    }
    default:
      return `${subject} must ${misfit.must}.`;
  }
}
