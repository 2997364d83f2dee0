import { isDeepStrictEqual } from "node:util";
import type { Claim, ClaimOf } from "../contract/claim.ts";
import { digestOf } from "../contract/identity.ts";
import type { Documents } from "../source/documents.ts";
import { isList, isObject, type Json, keysOfPointer, memberOf } from "../source/json.ts";
import { folderOf, nameOf } from "../source/paths.ts";
import { followed, isReference, partsOf, type Spot, spotAt, tableIn } from "./plain-walk.ts";
import { modelsNamedIn } from "./references.ts";

/** Checks claims against the raw files. A claim that many findings share is checked once. */
export class ClaimChecker {
  private readonly results = new Map<Claim, boolean>();

  constructor(readonly sides: { head: Documents; base?: Documents | undefined }) {}

  /** Reads every file that the claims name, in one batch for each side. */
  prefetch(claims: readonly Claim[]): void {
    const named = claims.filter(({ kind }) => kind !== "files" && kind !== "exists");
    for (const side of ["head", "base"] as const) {
      const files = named.flatMap((claim) =>
        claim.side !== side
          ? []
          : claim.kind === "ref" && claim.target
            ? [claim.file, claim.target.file]
            : [claim.file],
      );
      this.sides[side]?.tree.prefetch([...new Set(files)]);
    }
  }

  holds(claim: Claim): boolean {
    let result = this.results.get(claim);
    if (result === undefined) {
      const documents = this.sides[claim.side];
      result = documents !== undefined && holdsIn(documents, claim);
      this.results.set(claim, result);
    }
    return result;
  }
}

const sameSet = (a: readonly string[], b: readonly string[]) => isDeepStrictEqual(a.toSorted(), b.toSorted());

function holdsIn(documents: Documents, claim: Claim): boolean {
  const namesIn = (folder: string) => documents.tree.list(folder).map(({ name }) => name);
  if (claim.kind === "files") return sameSet(namesIn(claim.file === "." ? "" : claim.file), claim.names);
  if (claim.kind === "exists") return namesIn(folderOf(claim.file)).includes(nameOf(claim.file)) === claim.exists;

  const content = documents.get(claim.file)?.content;
  if (!content) return false;
  if (claim.kind === "lines") return claim.lines.every((text, index) => content.line(claim.line + index) === text);
  if (claim.kind === "mentions") return content.text.split(claim.text).length - 1 === claim.count;
  if (claim.kind === "unparsable") return !!content.fault && content.placeAt(content.fault.offset).line === claim.line;
  if (content.data === undefined) return false;
  if (claim.kind === "unreferenced") return !modelsNamedIn(content).has(claim.name);

  const spot = spotAt(documents, claim.file, claim.pointer);
  switch (claim.kind) {
    case "value":
      // Compared as JSON, which is how the claim travels: it has no -0 and no infinity.
      return (
        spot.value !== undefined &&
        (isDeepStrictEqual(spot.value, claim.value) || JSON.stringify(spot.value) === JSON.stringify(claim.value))
      );
    case "digest":
      return spot.value !== undefined && digestOf(spot.value) === claim.digest;
    case "present":
      return spot.value !== undefined;
    case "absent":
      return spot.value === undefined && !leavesUnfollowed(content.data, claim.pointer);
    case "keys":
      return isObject(spot.value) && sameSet(Object.keys(spot.value), claim.keys);
    case "lacks":
      return spot.value !== undefined && lacks(documents, claim);
    case "ref": {
      const target = followed(documents, spot);
      if (!claim.target) return isReference(spot.value) && !target;
      return (
        target?.file === claim.target.file &&
        isDeepStrictEqual(keysOfPointer(target.pointer), keysOfPointer(claim.target.pointer))
      );
    }
  }
}

/** What is absent here may still come in by a `$ref` or an `allOf`; only `lacks` can say that it does not. */
function leavesUnfollowed(root: Json, pointer: string): boolean {
  let owner: Json | undefined;
  let value = root;
  let lastKey = "";
  for (const key of keysOfPointer(pointer)) {
    const next = memberOf(value, key);
    if (next === undefined) {
      const schema = key === "properties" ? value : lastKey === "properties" ? owner : undefined;
      return isReference(value) || isReference(schema) || isList(memberOf(schema, "allOf"));
    }
    [owner, value, lastKey] = [value, next, key];
  }
  return false;
}

function lacks(documents: Documents, { file, pointer, member, item }: ClaimOf<"lacks">): boolean {
  const { parts, complete } = partsOf(documents, spotAt(documents, file, pointer));
  const has = (value: Json | undefined) =>
    item === undefined ? value !== undefined : isList(value) && value.includes(item);
  const [keyword = "", ...rest] = keysOfPointer(member);
  const valueIn = (part: Spot) => rest.reduce(memberOf, tableIn(documents, part, keyword).value);
  return complete && !parts.some((part) => has(valueIn(part)));
}
