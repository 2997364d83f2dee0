import type { Mark } from "../../contract/graph.ts";
import type { Api } from "../api.ts";
import { armShapeOf } from "../arm-path.ts";
import type { Operation } from "../operation.ts";
import { fileOfRef } from "../reference.ts";
import { changedOperations } from "./differences.ts";
import { type Branch, outlineOf } from "./outline.ts";

/** An API to draw. */
export interface Subject {
  api: Api;
  /** Left out when there is no base, so that nothing is marked. */
  change?: {
    before: Api | undefined;
    /** The same version is edited, so only what the edit touches is drawn. */
    isEdit: boolean;
    files: ReadonlySet<string>;
  };
}

/** What of an API is drawn, and what the change did to it. */
export interface Focus {
  api: Api;
  before: Api | undefined;
  operations: readonly Operation[];
  /** Of the version before. */
  removed: readonly Operation[];
  marks: Map<Operation | Branch, Mark>;
  /** For a removed operation, its resource as it is now, if that remains. */
  ownerOf(operation: Operation): Branch | undefined;
}

export function focusOf({ api, change }: Subject): Focus {
  const { before } = change ?? {};
  const [now, old] = [outlineOf(api), before && outlineOf(before)];
  const ownerOf = (operation: Operation) => {
    const oldOwner = old?.owners.get(operation);
    return now.owners.get(operation) ?? (oldOwner && (now.branches.get(oldOwner.shape) ?? oldOwner));
  };
  const marks: Focus["marks"] = new Map();
  if (!change) return { api, before, operations: api.operations, removed: [], marks, ownerOf };

  const counterparts = counterpartsOf(api.operations, before?.operations ?? []);
  const changed = before && changedOperations(api, before, counterparts);
  const kept = new Set(counterparts.values());
  const removed = before?.operations.filter((operation) => !kept.has(operation)) ?? [];
  for (const operation of removed) marks.set(operation, "removed");
  for (const operation of api.operations) {
    if (!counterparts.has(operation)) marks.set(operation, "added");
    else if (changed?.has(operation)) marks.set(operation, "changed");
    else if (change.isEdit && exampleFiles(operation).some((file) => change.files.has(file)))
      marks.set(operation, "examples-only");
  }
  for (const operation of [...api.operations, ...removed]) {
    const [owner, mark] = [ownerOf(operation), marks.get(operation)];
    if (!owner || !mark) continue;
    if (!now.branches.has(owner.shape)) marks.set(owner, "removed");
    else if (!old?.branches.has(owner.shape)) marks.set(owner, "added");
    else if (marks.get(owner) !== "changed") marks.set(owner, mark === "examples-only" ? mark : "changed");
  }
  const operations = change.isEdit ? api.operations.filter((operation) => marks.has(operation)) : api.operations;
  return { api, before, operations, removed, marks, ownerOf };
}

function counterpartsOf(now: readonly Operation[], old: readonly Operation[]): Map<Operation, Operation> {
  const keysOf = ({ method, path }: Operation) => [`${method} ${path}`, `${method} like ${armShapeOf(path)}`];
  const byKey = new Map(old.flatMap((operation) => keysOf(operation).map((key) => [key, operation])));
  return new Map(
    now.flatMap((operation) => {
      const counterpart = keysOf(operation)
        .map((key) => byKey.get(key))
        .find(Boolean);
      return counterpart ? [[operation, counterpart]] : [];
    }),
  );
}

const exampleFiles = ({ node }: Operation) =>
  node
    .get("x-ms-examples")
    .children()
    .flatMap(({ ref }) => (ref ? [fileOfRef(node.document.file, ref)] : []));
