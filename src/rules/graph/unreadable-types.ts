import type { Api } from "../../api/api.ts";
import { type ArmPath, isTemplate, parseArmPath } from "../../api/arm-path.ts";
import type { Operation } from "../../api/operation.ts";
import { versionsOf } from "../../api/version.ts";
import { once } from "../../contract/maps.ts";

export interface Placed {
  operation: Operation;
  path: ArmPath;
}

/** All that the paths of a version say about one type. */
export interface TypeUse {
  type: string;
  /** The operations at an instance's own path. */
  own: Placed[];
  lists: Placed[];
  /** The PUTs of its direct children. */
  children: Placed[];
  /** The POSTs on an instance. */
  actions: Placed[];
}

/** Resource Manager routes by region through these; they are not resources. */
const isRegional = (type: string) => /\/(locations|regions)$/i.test(type);

export const typeUsesOf = once((api: Api): TypeUse[] => {
  const uses = new Map<string, TypeUse>();
  const useOf = (type: string) => {
    const use = uses.get(type.toLowerCase()) ?? { type, own: [], lists: [], children: [], actions: [] };
    uses.set(type.toLowerCase(), use);
    return use;
  };
  for (const operation of api.allOperations) {
    const path = parseArmPath(operation.path);
    if (!path || path.type.split("/").some(isTemplate)) continue;
    const [placed, ownerType] = [{ operation, path }, path.type.replace(/\/[^/]*$/, "")];
    if (path.isInstance) useOf(path.type).own.push(placed);
    else if (operation.method === "get") useOf(path.type).lists.push(placed);
    if (path.segments.length <= 2) continue;
    if (path.isInstance && operation.method === "put") useOf(ownerType).children.push(placed);
    if (!path.isInstance && operation.method === "post") useOf(ownerType).actions.push(placed);
  }
  return [...uses.values()].filter(({ type }) => !isRegional(type));
});

/** A version that creates no top-level resource, beside others, adds to those: a readme's tag joins them. */
const isAddOn = once(
  ({ resources, version, documents }: Api) =>
    !resources.some(({ depth, put }) => depth === 1 && put) &&
    !!version &&
    versionsOf(documents.tree, version.service).length > 1,
);

/** Which rule speaks for a type that has no GET, so that only one does. One that can be written is RPC-Get-V1-04's. */
type Gap = "delete-only" | "parent" | "orphan" | "list" | "actions";

function gapOf({ own, lists, children, actions }: TypeUse): [Gap, Placed | undefined] | undefined {
  if (own.some(({ operation }) => ["get", "put", "patch"].includes(operation.method))) return undefined;
  const remove = own.find(({ operation }) => operation.method === "delete");
  if (remove) return ["delete-only", remove];
  if (children.length > 0) return [own.length + lists.length + actions.length > 0 ? "parent" : "orphan", children[0]];
  if (lists.length > 0) return ["list", lists[0]];
  return own.length === 0 ? ["actions", actions[0]] : undefined;
}

/** The types with this gap, each with the operation to comment on. */
export const unreadableTypes = (api: Api, gap: Gap): (TypeUse & Placed)[] =>
  typeUsesOf(api).flatMap((use) => {
    if (use.own.length + use.lists.length === 0 && isAddOn(api)) return [];
    const [found, placed] = gapOf(use) ?? [];
    return found === gap && placed ? [{ ...use, ...placed }] : [];
  });
