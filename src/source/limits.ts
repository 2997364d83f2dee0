import { grouped } from "../contract/count.ts";
import type { Json } from "./json.ts";

export const maxNesting = 200;
/** Without aliases a file has fewer values than characters, so only alias expansion can pass this. */
const maxAliasedValues = 250_000;

/** Which limit `data` is past, if any. It stops at the first, so a hostile file is refused quickly. */
export function exceededLimit(data: Json, characters: number): string | undefined {
  let budget = characters + maxAliasedValues;
  const visit = (value: Json, depth: number): string | undefined => {
    if (typeof value !== "object" || value === null) return undefined;
    if (depth > maxNesting) return `is nested more than ${maxNesting} levels deep`;
    const members = Object.values(value);
    budget -= members.length;
    if (budget < 0) return `has aliases that expand to over ${grouped(maxAliasedValues)} more values`;
    for (const member of members) {
      const limit = typeof member === "object" && visit(member, depth + 1);
      if (limit) return limit;
    }
    return undefined;
  };
  return visit(data, 1);
}
