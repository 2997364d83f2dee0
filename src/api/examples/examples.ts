import { once } from "../../contract/maps.ts";
import type { Document } from "../../source/documents.ts";
import { isObject } from "../../source/json.ts";
import { joinPath } from "../../source/paths.ts";
import type { Api } from "../api.ts";
import { Node } from "../node.ts";
import type { Operation } from "../operation.ts";
import { versionFolderOf } from "../version.ts";

/** One entry of an operation's `x-ms-examples`. */
export interface Example {
  operation: Operation;
  root: Node;
}

/** Where a TypeSpec project keeps the example that it copies to `emitted`. */
function sourcePathOf(emitted: string): string | undefined {
  const version = versionFolderOf(emitted);
  const prefix = `${version?.folder}/examples/`;
  return version && emitted.startsWith(prefix)
    ? joinPath(version.service, "examples", version.name, emitted.slice(prefix.length))
    : undefined;
}

function sourceOf({ file, content, documents }: Document): Document | undefined {
  const path = sourcePathOf(file);
  const source = path === undefined ? undefined : documents.get(path);
  return source?.content === content ? source : undefined;
}

/** A TypeSpec source example and its emitted copy are one example: the source, which is what an author edits. */
export const examplesOf = once((api: Api): Example[] => {
  const examples = api.operations.flatMap((operation) =>
    operation.node
      .get("x-ms-examples")
      .children()
      .flatMap((entry) => {
        const root = entry.resolve();
        return root && isObject(root.value) ? [{ operation, root }] : [];
      }),
  );
  const isCopy = ({ operation, root }: Example) => operation.spec.isGenerated && !root.parent;
  api.documents.tree.prefetch(examples.filter(isCopy).flatMap(({ root }) => sourcePathOf(root.document.file) ?? []));
  return examples.map((example) => {
    const source = isCopy(example) ? sourceOf(example.root.document) : undefined;
    return source ? { ...example, root: Node.root(source).reachedVia(example.root.via) } : example;
  });
});

export const successesIn = ({ root }: Example) =>
  root
    .get("responses")
    .children()
    .filter(({ key }) => key.startsWith("2"));

/** Every string in an example's parameters and responses. */
export const stringsIn = once(({ root }: Example): Node[] => {
  const nodes = [root.get("parameters"), root.get("responses")];
  for (const node of nodes) for (const child of node.children()) nodes.push(child);
  return nodes.filter(({ text }) => text !== undefined);
});
