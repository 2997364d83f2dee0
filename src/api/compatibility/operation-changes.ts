import { groupBy, once, onceByText } from "../../contract/maps.ts";
import { nameOf as fileNameOf } from "../../source/paths.ts";
import type { Api } from "../api.ts";
import { existenceOf, type Fact } from "../fact.ts";
import type { Node } from "../node.ts";
import { type Operation, schemasOf } from "../operation.ts";
import { code, listOf } from "../phrases.ts";
import type { Spec } from "../spec.ts";
import { deprecationOf, incomparable } from "./change.ts";
import type { Ledger } from "./ledger.ts";
import { neighbourOf } from "./neighbour.ts";
import { pathShapeFor } from "./operation-pairs.ts";
import type { Sides } from "./site.ts";

type Group = [Operation, ...Operation[]];

const nounOf = ({ id }: Operation) => /^(.+?)_/.exec(id ?? "")?.[1];

/** One group for each cause: a resource with all its operations, a path with those below it, or one operation. */
function causesOf(operations: readonly Operation[], api: Api): Map<string, Group> {
  const shape = pathShapeFor(api);
  const own = new Set(operations);
  const others = api.operations.filter((operation) => !own.has(operation));
  const [keptNouns, keptPaths] = [new Set(others.map(nounOf)), new Set(others.map(({ path }) => shape(path)))];
  const wholePaths = new Set(operations.map(({ path }) => shape(path)).filter((path) => !keptPaths.has(path)));
  return groupBy(operations, (operation) => {
    const [noun, path] = [nounOf(operation), shape(operation.path)];
    if (api.isArm && noun !== undefined && !keptNouns.has(noun)) return `operations ${noun}`;
    const segments = path.split("/");
    const top = segments.map((_, index) => segments.slice(0, index + 1).join("/")).find((it) => wholePaths.has(it));
    return wholePaths.has(path) ? `path ${top}` : `${operation.method} ${path}`;
  });
}

const nameOf = (scope: string, group: Group) => ({
  scope,
  path: "",
  within: `${group.length > 1 ? "operations" : "operation"} ${listOf(
    group.map(({ label }) => label),
    4,
  )}`,
  isScopeEnough: true,
});

/** Where an operation would be in `api`, and the proof that it is not. */
function absencesIn(api: Api): (operation: Operation) => { at: Node | undefined; facts: Fact } {
  const shape = pathShapeFor(api);
  const entries = groupBy(
    api.specs.flatMap(({ paths }) => paths),
    ({ key }) => shape(key),
  );
  const tablesFor = once(({ paths }: Spec) =>
    onceByText((name) => {
      const tables = api.specs.flatMap(({ root }) => root.get(name).resolve() ?? []);
      const survivors = once((table: Node) => paths.filter(({ key }) => table.has(key)).length);
      return { tables, likest: tables.toSorted((a, b) => survivors(b) - survivors(a))[0] };
    }),
  );
  return ({ spec, path, pathNode, method }) => {
    const item = entries.get(shape(path))?.[0].resolve();
    if (item) return { at: neighbourOf((pathNode.resolve() ?? pathNode).get(method), item), facts: item.get(method) };
    const { tables, likest } = tablesFor(spec)(pathNode.parent?.key ?? "paths");
    return { at: likest && neighbourOf(pathNode, likest), facts: tables.map((it) => it.get(path)) };
  };
}

export function noteRemovedOperations(ledger: Ledger, { before, after }: Sides<Api>, removed: Operation[]): void {
  if (removed.length === 0) return;
  const [all, absenceOf] = [new Set(removed), absencesIn(after)];
  const names = new Set(after.specs.map(({ file }) => fileNameOf(file)));
  const isGone = (file: string) => !after.documents.get(file);
  // A file can also be left out of a new version, or of the second of two folders.
  const isLeftOut = (file: string) => before.specs.length > 1 && !names.has(fileNameOf(file));
  const deleted = before.specs.filter(
    ({ file, operations }) => operations.every((it) => all.has(it)) && (isGone(file) || isLeftOut(file)),
  );
  const isInDeletedFile = ({ spec }: Operation) => deleted.includes(spec);
  const causes = [
    ...groupBy(removed.filter(isInDeletedFile), ({ spec }) => `file ${fileNameOf(spec.file)}`),
    ...causesOf(
      removed.filter((operation) => !isInDeletedFile(operation)),
      before,
    ),
  ];
  for (const [scope, group] of causes) {
    const [{ spec }] = group;
    const inDeletedFile = isInDeletedFile(group[0]) && isGone(spec.file);
    const isWholeFile = isInDeletedFile(group[0]);
    const absences = group.map(absenceOf);
    const deprecations = group.map(({ node }) => deprecationOf(node));
    const change = {
      kind: "operation-removed",
      name: nameOf(scope, group),
      says: `${group.length > 1 ? "were" : "was"} removed${isWholeFile && !inDeletedFile ? `, with all of ${code(fileNameOf(spec.file))}` : ""}`,
      at: (inDeletedFile ? undefined : absences[0]?.at) ?? group[0].node,
      facts: [
        group.map(({ node }) => node),
        inDeletedFile ? existenceOf(after.documents, spec.file) : absences.map(({ facts }) => facts),
      ],
      harms: incomparable,
      gone: [
        ...group.flatMap(({ body, responses }) => [...(body ? [body] : []), ...responses].flatMap(schemasOf)),
        ...(isWholeFile ? spec.definitions : []),
      ],
      deprecated: deprecations.every(Boolean) ? deprecations : undefined,
    } as const;
    ledger.note(change, group);
  }
}

export function noteAddedOperations(ledger: Ledger, { before, after }: Sides<Api>, added: Operation[]): void {
  if (added.length === 0) return;
  const absenceOf = absencesIn(before);
  for (const [scope, group] of causesOf(added, after)) {
    const [first] = group;
    const [at, says] = [first.node, `${group.length > 1 ? "were" : "was"} added`];
    const { facts } = absenceOf(first);
    ledger.note({ kind: "operation-added", name: nameOf(scope, group), says, at, facts }, group);
  }
}
