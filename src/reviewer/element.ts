import { armShapeOf } from "../api/arm-path.ts";
import type { Node } from "../api/node.ts";
import { Spec } from "../api/spec.ts";
import { pathInAnyVersion } from "../api/version.ts";
import { once } from "../contract/maps.ts";
import type { Document } from "../source/documents.ts";
import { isList } from "../source/json.ts";
import { isTypeSpec } from "../source/typespec.ts";

const isPathMap = (node: Node | undefined) => node?.pointer === "/paths" || node?.pointer === "/x-ms-paths";

/** The keys that lead to a node, in a form that survives reordering, a renamed path parameter and a move into `allOf`. */
function stableKeys(node: Node, from?: string): string[] {
  const { parent } = node;
  if (!parent || node.pointer === from) return [];
  const above = stableKeys(parent, from);
  if (isPathMap(parent)) return [...above, armShapeOf(node.key)];
  if (!isList(parent.value)) return [...above, node.key];
  if (parent.key === "allOf") return above.slice(0, -1);
  const name =
    typeof node.value === "object"
      ? (node.resolve()?.get("name").text ?? node.ref?.split("/").at(-1))
      : String(node.value);
  return [...above, name ?? node.key];
}

/** Names a node within its file. */
export const elementOf = (node: Node) => stableKeys(node).join(" ");

/** Names a node under a path by its operation's id, which survives a change to the path. */
export function elementByOperation(node: Node): string | undefined {
  let [entry, member] = [node, node];
  while (entry.parent?.parent?.parent) [entry, member] = [entry.parent, entry];
  if (!isPathMap(entry.parent)) return undefined;
  const idOf = (operation: Node) => operation.get("operationId").text ?? [];
  const [id] = [idOf(member), ...entry.children().flatMap(idOf).sort()].flat();
  return id && [id, ...stableKeys(node, entry.pointer)].join(" ");
}

/** Names a node by the way to it, whatever the models on that way are called. */
export function wayTo(node: Node): string {
  const { via } = node;
  return via ? [wayTo(via), ...stableKeys(node, via.follow()?.pointer)].join(" ") : elementOf(node);
}

export const shortPathOf = (file: string) => pathInAnyVersion(file).split("/").slice(-2).join("/");

/** Names a spec by what it says, so that its findings keep their ids when it is renamed or copied to a new version. */
export const specNameOf = once((document: Document): string | undefined => {
  // A declaration has its namespace, and stays the same in whichever file it stands.
  if (isTypeSpec(document.file)) return "TypeSpec";
  const spec = Spec.of(document);
  return spec && (spec.namespace?.toLowerCase() ?? spec.root.at("info", "title").text?.normalize("NFKC") ?? "");
});
