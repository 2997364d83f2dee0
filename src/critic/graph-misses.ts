import type { Draft, Reviewed } from "../contract/draft.ts";
import type { GraphEdge } from "../contract/graph.ts";
import { mustKeepSecrets, secretRule } from "../contract/secrecy.ts";
import type { LikelyMiss } from "../contract/verdict.ts";
import type { Documents } from "../source/documents.ts";
import type { ClaimChecker } from "./claims.ts";
import type { Found } from "./graph-nodes.ts";
import { operationsIn, type PlainOperation, routeShape } from "./graph-paths.ts";
import { type PlainRoute, secretRoutes } from "./graph-secrets.ts";
import { type Spot, spotAt } from "./plain-walk.ts";

/** What the critic passed of one view. */
export interface Passed {
  nodes: Found[];
  edges: { edge: GraphEdge; from: Found; to: Found }[];
}

/** A view that is left out is not compared. */
type Compared = Partial<Record<"resource" | "operation" | "sensitiveData", Passed>>;

const keyOf = ({ method, path }: PlainOperation) => `${method} ${routeShape(path)}`;
const routeKeyOf = ({ name, flow, operation }: PlainRoute) => `${keyOf(operation)} ${flow} ${name}`;

/** What the critic's own walk finds and the draft lacks. The graphs may leave out what the base already had. */
export function likelyMisses(
  draft: Draft,
  files: readonly Reviewed[],
  { resource, operation, sensitiveData }: Compared,
  checksSecrets: boolean,
  { sides: { head, base } }: ClaimChecker,
): LikelyMiss[] {
  const operations = files.flatMap(({ file }) => operationsIn(head, file));
  const routes = secretRoutes(head, operations);
  const earlier = base ? files.flatMap(({ file, previous }) => operationsIn(base, previous ?? file)) : [];
  const known = new Set(earlier.map(keyOf));
  const fresh = operations.filter((one) => !known.has(keyOf(one)));
  const missAt = ({ file, pointer }: Spot, what: string, message: string): LikelyMiss => ({
    key: `${what} ${file}#${pointer}`,
    file,
    line: head.get(file)?.content.locate(pointer).line ?? 1,
    message,
  });
  const misses: LikelyMiss[] = [];

  const shapes = new Set(resource?.nodes.map(({ key }) => routeShape(key)));
  for (const { method, path, entry } of resource ? fresh : []) {
    if (method === "put" && path.endsWith("}") && routeShape(path).endsWith("}") && !shapes.has(routeShape(path)))
      misses.push(missAt(entry, "resource", `The resource graph lacks \`${path}\`.`));
  }
  const drawn = new Set(operation?.nodes.map((node) => node.operation?.spot.value));
  for (const { spot, label } of operation ? fresh : []) {
    if (!drawn.has(spot.value)) misses.push(missAt(spot, "operation", `The operation graph lacks \`${label}\`.`));
  }

  const undrawn = sensitiveData ? routesNotIn(sensitiveData, routes) : [];
  const oldRoutes = new Set(base && undrawn.length > 0 ? secretRoutes(base, earlier).map(routeKeyOf) : []);
  for (const route of undrawn.filter((one) => !oldRoutes.has(routeKeyOf(one)))) {
    const message = `The secret flow does not show that \`${route.operation.label}\` ${route.flow} \`${route.name}\`.`;
    misses.push(missAt(route.secret, route.flow, message));
  }
  for (const { secret, name, operation } of checksSecrets ? unreportedLeaks(draft, routes, head) : []) {
    const message = `\`${operation.label}\` returns the secret \`${name}\`, and no finding says so.`;
    misses.push({ ...missAt(secret, secretRule, message), rule: secretRule });
  }
  return [...new Map(misses.toReversed().map((miss) => [miss.key, miss])).values()].reverse();
}

function routesNotIn({ edges }: Passed, routes: readonly PlainRoute[]): PlainRoute[] {
  const drawn = new Map<unknown, Set<string>>();
  for (const { edge, from, to } of edges) {
    const [{ spot }, { operation }] = edge.kind === "accepts" ? [to, from] : [from, to];
    if (operation) drawn.set(spot.value, (drawn.get(spot.value) ?? new Set()).add(`${edge.kind} ${keyOf(operation)}`));
  }
  return routes.filter(({ secret, flow, operation }) => !drawn.get(secret.value)?.has(`${flow} ${keyOf(operation)}`));
}

/** One finding covers the same property in every version, and every YAML alias of it. */
function unreportedLeaks({ findings, claims }: Draft, routes: readonly PlainRoute[], head: Documents): PlainRoute[] {
  const sites = findings.filter(({ rule }) => rule === secretRule).flatMap((one) => [one, ...(one.alsoAt ?? [])]);
  const reported = new Set<unknown>(
    sites.flatMap(({ evidence }) =>
      evidence.flatMap((index) => {
        const claim = claims[index];
        return claim?.kind === "present" ? [claim.pointer, spotAt(head, claim.file, claim.pointer).value] : [];
      }),
    ),
  );
  return routes.filter(
    ({ secret, flow, operation: { method, path } }) =>
      flow === "returns" &&
      mustKeepSecrets(method, path) &&
      !reported.has(secret.pointer) &&
      !reported.has(secret.value),
  );
}
