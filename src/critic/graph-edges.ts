import type { Claim } from "../contract/claim.ts";
import type { GraphEdge, GraphNode } from "../contract/graph.ts";
import { mustKeepSecrets } from "../contract/secrecy.ts";
import type { Documents } from "../source/documents.ts";
import { isObject, memberOf } from "../source/json.ts";
import { lastKey, operationAt, type PlainOperation, routeShape } from "./graph-paths.ts";
import { travels } from "./graph-secrets.ts";
import { inside, partsOf, type Spot, spotAt } from "./plain-walk.ts";

/** A node that the critic has found for itself. */
export interface Found {
  node: GraphNode;
  documents: Documents;
  spot: Spot;
  /** The last key of its pointer: a path, or a property's name. */
  key: string;
  operation?: PlainOperation | undefined;
}

type Place = Pick<Spot, "file" | "pointer">;

/** Undefined unless the node stands where it says, under that name. */
export function findNode(node: GraphNode, documents: Documents | undefined): Found | undefined {
  if (!documents) return undefined;
  const [spot, key] = [spotAt(documents, node.file, node.pointer), lastKey(node.pointer)];
  const operation = node.kind === "operation" ? operationAt(documents, spot, node.method ?? "") : undefined;
  const isNamed = {
    operation: () => operation?.label === node.label,
    resource: () => isObject(spot.value) && namesPath(node.label, key),
    external: () => spot.value === node.label || namesPath(node.label, key),
    secret: () => key === node.label && node.pointer.includes("/properties/"),
  }[node.kind];
  return spot.value !== undefined && isNamed() ? { node, documents, spot, key, operation } : undefined;
}

/** Whether the label's segments are among the path's, in order. */
function namesPath(label: string, path: string): boolean {
  const segments = path.toLowerCase().split(/[/?]/);
  let next = 0;
  for (const word of label.toLowerCase().split(/[/?]/)) {
    next = segments.indexOf(word, next) + 1;
    if (next === 0) return false;
  }
  return true;
}

const isWithin = (inner: Place, outer: Place) =>
  inner.file === outer.file && (inner.pointer === outer.pointer || inner.pointer.startsWith(`${outer.pointer}/`));

/** Whether the `ref` claims form an unbroken way from one of `starts` to `end`. */
function leadsTo(documents: Documents, starts: readonly Place[], end: Place, claims: readonly Claim[]): boolean {
  const reached = [...starts];
  const isReached = (place: Place) => reached.some((outer) => isWithin(place, outer));
  // The last hop is listed first.
  const unused = new Set(claims.toReversed());
  for (let before = 0; before < reached.length && !isReached(end); ) {
    before = reached.length;
    for (const claim of unused) {
      if (claim.kind !== "ref" || !claim.target || claim.side !== documents.side) continue;
      const subtype = claim.pointer.replace(/\/allOf\/\d+$/, "");
      if (isReached(claim)) reached.push(claim.target);
      else if (subtype !== claim.pointer && extendsReached(claim)) reached.push({ file: claim.file, pointer: subtype });
      else continue;
      unused.delete(claim);
    }
  }
  return isReached(end);

  function extendsReached({ file, pointer }: Place): boolean {
    const { parts } = partsOf(documents, spotAt(documents, file, pointer));
    return parts.some(isReached) && parts.some(({ value }) => memberOf(value, "discriminator") !== undefined);
  }
}

/** The types in a path, from its last provider on. */
function typeOf(path: string): string {
  const segments = routeShape(path).split("/providers/").at(-1)?.split("/") ?? [];
  return segments.filter((_, index) => index === 0 || index % 2 === 1).join("/");
}

/** Whether true claims are about this edge: they tie its two ends together in the way that its kind says. */
export function isAbout({ kind, leaks }: GraphEdge, from: Found, to: Found, claims: readonly Claim[]): boolean {
  const [deciding] = claims;
  if (!deciding || !("pointer" in deciding)) return false;
  const isClaimed = ({ node: { side }, operation, spot }: Found) => {
    const { file, pointer } = operation?.spot ?? spot;
    return claims.some(
      (claim) => claim.side === side && claim.file === file && "pointer" in claim && claim.pointer === pointer,
    );
  };
  const [fromShape, toShape] = [routeShape(from.key), routeShape(to.key)];
  const joins = (...kinds: GraphNode["kind"][]) => from.node.kind === kinds[0] && kinds.includes(to.node.kind, 1);
  const leadsFrom = ({ documents, spot }: Found) => leadsTo(documents, [spot], deciding, claims);
  const decided = spotAt(from.documents, deciding.file, deciding.pointer);

  switch (kind) {
    case "child":
      return joins("resource", "resource") && isClaimed(from) && isClaimed(to) && toShape.startsWith(`${fromShape}/`);
    case "serves": {
      const isRelated =
        `${toShape}/`.startsWith(`${fromShape}/`) ||
        `${toShape}/{}` === fromShape ||
        typeOf(to.key) === typeOf(from.key);
      return joins("resource", "operation") && isClaimed(from) && isClaimed(to) && isRelated;
    }
    case "extends":
      return joins("resource", "external") && isClaimed(from) && namesPath(`${to.node.label}/providers`, from.key);
    case "references": {
      const name = typeof decided.value === "string" ? decided.value : lastKey(decided.pointer);
      const isNamed = name.toLowerCase() === to.node.label.toLowerCase();
      return joins("resource", "resource", "external") && isNamed && leadsFrom(from);
    }
    case "embeds":
      return joins("resource", "resource") && from !== to && leadsFrom(from) && leadsFrom(to);
    case "accepts":
    case "returns": {
      const [secret, { operation, documents }] = kind === "accepts" ? [to, from] : [from, to];
      if (!operation || secret.node.kind !== "secret" || decided.value !== secret.spot.value) return false;
      const { spot, item, method, path } = operation;
      if (!!leaks !== (kind === "returns" && mustKeepSecrets(method, path))) return false;
      const starts =
        kind === "accepts"
          ? [inside(spot, "parameters"), inside(item, "parameters"), inside(spot, "requestBody")]
          : [inside(spot, "responses")];
      return travels(documents, decided, kind) && leadsTo(documents, starts, deciding, claims);
    }
  }
}
