import { parseArmPath } from "../../api/arm-path.ts";
import type { Node } from "../../api/node.ts";

/** The field of an example's resource that its `id` contradicts, and what the id says; the `id` itself if incomplete. */
export function idMismatchOf(resource: Node): { at: Node; expected?: string } | undefined {
  const [id, name, type] = [resource.get("id"), resource.get("name"), resource.get("type")];
  const path = id.text?.startsWith("/") ? parseArmPath(id.text) : undefined;
  if (!path?.isInstance) return { at: id };
  // A child's name may be written with its parents'.
  const names = path.segments.filter((_, index) => index % 2 === 1);
  if (name.text !== undefined && !`/${names.join("/")}`.toLowerCase().endsWith(`/${name.text.toLowerCase()}`))
    return { at: name, expected: names.at(-1) ?? "" };
  const isTyped = type.text === undefined || type.text.toLowerCase() === path.type.toLowerCase();
  return isTyped ? undefined : { at: type, expected: path.type };
}
