import { pairUp } from "../api/compatibility/pair-up.ts";
import { Node } from "../api/node.ts";
import { Spec } from "../api/spec.ts";
import { isObject } from "../source/json.ts";
import type { Candidate } from "./candidate.ts";

const isMovable = ({ pointer, document }: Node) =>
  !Spec.of(document) || /^\/(definitions|components\/(schemas|examples))\/|\/schema(\/|$)/.test(pointer);

/** The fault with the text of the schema that holds it, wherever that stands and whatever its `$ref`s now say. */
function contentOf({ rule, anchor, violation }: Candidate): string | undefined {
  if (!(anchor instanceof Node) || !isMovable(anchor)) return undefined;
  const keys: string[] = [];
  let owner = anchor;
  for (; !isObject(owner.value) && owner.parent; owner = owner.parent) keys.push(owner.key);
  const property = owner.parent?.key === "properties" ? owner.key : "";
  return JSON.stringify([rule.id, violation.detail, property, keys, owner.value], (key, value) =>
    key === "$ref" ? "" : value,
  );
}

/**
 * A schema or a shared example that is renamed, inlined or moved takes its faults along. A copy's are new, since the
 * original keeps its own.
 */
export function pairMoved(candidates: readonly Candidate[], before: readonly Candidate[]): void {
  const kept = new Set(candidates.flatMap(({ keys }) => keys));
  const vanished = before.filter(({ keys }) => !keys.some((key) => kept.has(key)));
  const fresh = candidates.filter(({ counterpart }) => !counterpart);
  for (const [was, now] of pairUp(vanished, fresh, contentOf).pairs) now.counterpart = was;
}
