import type { Api } from "../../api/api.ts";
import type { Fact } from "../../api/fact.ts";
import type { Node } from "../../api/node.ts";
import { allPathsOf } from "../lifecycle/gaps.ts";
import type { Violation } from "../rule.ts";
import type { Placed, TypeUse } from "./unreadable-types.ts";

/** Where the GET of an instance of the type stands, or would. */
function getSlotOf({ type, own, operation, path }: TypeUse & Placed): Node | undefined {
  const declared = own[0]?.operation.node.parent;
  if (declared) return declared.get("get");
  const depth = type.split("/").length - 1;
  const segments = [...path.segments, "{name}"].slice(0, depth * 2);
  const instance = `${path.prefix}/providers/${path.namespace}/${segments.join("/")}`;
  return operation.pathNode.parent?.get(instance).resolve()?.get("get");
}

/** The place and proof of a finding that a type has no GET in its version. */
export const missingGet = (api: Api, use: TypeUse & Placed, because?: Fact): Omit<Violation, "message"> => ({
  at: use.operation.node,
  deciding: getSlotOf(use),
  because: [because, allPathsOf(api)],
  element: use.type.toLowerCase(),
  operations: [use.operation],
});
