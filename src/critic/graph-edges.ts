import type { Claim } from "../contract/claim.ts";
import type { GraphEdge, GraphNode } from "../contract/graph.ts";
import { mustKeepSecrets } from "../contract/secrecy.ts";
import type { Documents } from "../source/documents.ts";
import { memberOf } from "../source/json.ts";
import { type Found, namesPath } from "./graph-nodes.ts";
import { lastKey, operationAt, routeShape } from "./graph-paths.ts";
import { schemasOf, travels } from "./graph-secrets.ts";
import { inside, partsOf, type Spot, spotAt } from "./plain-walk.ts";

type Place = Pick<Spot, "file" | "pointer">;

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

/** Whether a resource's GET or PUT returns this model. */
function isModelOf({ documents, spot }: Found, model: Spot): boolean {
  return ["get", "put"]
    .flatMap((method) => operationAt(documents, spot, method) ?? [])
    .flatMap((operation) => schemasOf(documents, operation, "returns"))
    .some((schema) => partsOf(documents, schema).parts.some(({ value }) => value === model.value));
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
      return joins("resource", "resource") && from !== to && leadsFrom(from) && isModelOf(to, decided);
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
