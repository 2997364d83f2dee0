import { groupBy } from "../../contract/maps.ts";
import type { Api } from "../api.ts";
import type { Operation } from "../operation.ts";
import { code } from "../phrases.ts";
import { incomparable } from "./change.ts";
import type { Ledger } from "./ledger.ts";
import { partOf } from "./name.ts";
import { pathShapeFor, prefixOf } from "./operation-pairs.ts";

/** Paths that changed in the same way, as when a prefix or a parent's segment is renamed, are one cause. */
export function noteMovedOperations(ledger: Ledger, api: Api, pairs: readonly [Operation, Operation][]): void {
  const shape = pathShapeFor(api);
  const moves = pairs.flatMap(([was, now]) => {
    // A server's URL differs between deployments; `basePath` is part of the route.
    const isPrefixed = [was, now].every(({ spec }) => spec.dialect === "2.0") || shape(was.path) !== shape(now.path);
    const [from = "", to = ""] = [was, now].map(({ spec, path }) => (isPrefixed ? prefixOf(spec) : "") + path);
    if (was.method !== now.method) {
      const says = `changed from ${code(`${was.method.toUpperCase()} ${was.path}`)} to ${code(`${now.method.toUpperCase()} ${now.path}`)}`;
      const name = partOf(`${was.method} ${shape(was.path)}`, `operation ${code(now.label)}`);
      ledger.note({ kind: "path-changed", name, says, at: now.node, facts: was.node, harms: incomparable }, [now]);
      return [];
    }
    const [olds, news] = [shape(from).split("/"), shape(to).split("/")];
    while (olds.length > 0 && olds.at(-1) === news.at(-1)) for (const segments of [olds, news]) segments.pop();
    return olds.length + news.length > 0 ? [{ was, now, from, to, cause: `${olds.join("/")} ${news.join("/")}` }] : [];
  });
  for (const group of groupBy(moves, ({ cause }) => cause).values()) {
    const [{ from, to, cause }] = group;
    const more = new Set(group.map((move) => move.from)).size - 1;
    const [oldEnd, newEnd] = withoutCommonStart(from, to, shape);
    const name = { ...partOf(`path ${cause.split(" ", 1)[0]}`, `the path ${code(oldEnd)}`), isScopeEnough: true };
    const says = `became ${code(newEnd)}${more > 0 ? `, and ${more} more changed in the same way` : ""}`;
    const harms = stillMatches(shape(from), shape(to)) ? { sdk: true } : incomparable;
    for (const { was, now } of group) {
      const [oldBase, base] = [was, now].map(({ spec }) => spec.root.get("basePath"));
      const at = shape(was.path) === shape(now.path) && base ? base : now.pathNode;
      const facts = [was.node, now.node, oldBase, base];
      ledger.note({ kind: "path-changed", name, says, at, facts, harms }, [now]);
    }
  }
}

/** A fixed segment became a parameter, so the old URL still reaches the operation. */
function stillMatches(from: string, to: string): boolean {
  const [olds, news] = [from.split("/"), to.split("/")];
  return olds.length === news.length && news.every((segment, index) => segment === "{}" || segment === olds[index]);
}

/** ARM's paths are long, and mostly alike. */
function withoutCommonStart(from: string, to: string, shape: (path: string) => string): [string, string] {
  const [olds, news] = [from.split("/"), to.split("/")];
  const differs = olds.findIndex((segment, index) => shape(segment) !== shape(news[index] ?? "/"));
  // Where one of them ends there, the segment before is all that it can show.
  const first = olds[differs] && news[differs] ? differs : differs - 1;
  return first > 4 ? [`…/${olds.slice(first).join("/")}`, `…/${news.slice(first).join("/")}`] : [from, to];
}
