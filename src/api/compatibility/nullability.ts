import { isList } from "../../source/json.ts";
import { isProperty } from "../declared-schemas.ts";
import type { Node } from "../node.ts";
import { isNamed, type Schema } from "../schema.ts";

/** What a schema that mentions null makes of it. */
export interface Nullability {
  /** The keyword or enum item that names null. */
  stated: Node;
  /** A `type`, `enum` or `const` beside it, or in another part, that leaves null out. */
  refusal: Node | undefined;
  /** `meant` is refused by a validator, but is how authors write it: `nullable` beside an enum, or around a `$ref`. */
  verdict: "allowed" | "meant" | "refused";
}

const flags = ["nullable", "x-nullable"];
const isFlagged = (part: Node) => flags.some((flag) => part.get(flag).isTrue);
const namesNull = ({ value }: Node) => [value].flat().some((name) => name === "null" || name === null);

/** Null must pass every part, as any other value must. */
export function nullabilityOf(schema: Schema): Nullability | undefined {
  const flag = flags.map((key) => schema.get(key)).find(({ isTrue }) => isTrue);
  const declared = flag ?? schema.parts.map((part) => part.get("type")).find(namesNull);
  const stated =
    declared ?? [schema.get("const"), ...schema.get("enum").children()].find(({ value }) => value === null);
  if (!stated) return undefined;
  const refusals = schema.parts.flatMap(refusalsIn);
  const overriding = flag ? schema.parts.filter(isFlagged) : [];
  const refusal = refusals.find(({ parent }) => !overriding.some((part) => speaksFor(part, parent)));
  if (refusal) return declared && { stated, refusal, verdict: "refused" };
  return { stated, refusal, verdict: refusals.length > 0 ? "meant" : "allowed" };
}

function refusalsIn(part: Node): Node[] {
  const [type, list, constant] = [part.get("type"), part.get("enum"), part.get("const")];
  const isOpen = part.at("x-ms-enum", "modelAsString").isTrue;
  return [
    ...(type.exists && !namesNull(type) && !isFlagged(part) ? [type] : []),
    ...(isList(list.value) && !list.value.includes(null) && !isOpen ? [list] : []),
    ...(constant.exists && constant.value !== null ? [constant] : []),
  ];
}

/** A flag speaks for all that its owner takes in. Written without a type, it has only the other parts to speak of. */
function speaksFor(flagged: Node, part: Node | undefined): boolean {
  if (!flagged.has("type") && !isNamed(flagged)) return true;
  // A model that declares a property again means to override its parent.
  if (isProperty({ node: flagged }) && refsTo(part) > refsTo(flagged)) return true;
  for (let inner = part; inner; inner = ownerOf(inner)) if (inner.value === flagged.value) return true;
  return false;
}

const refsTo = (node: Node | undefined): number => (node?.via ? refsTo(node.via) + 1 : 0);

function ownerOf({ via, value, parent }: Node): Node | undefined {
  if (via?.follow()?.value === value) return via;
  return /^(all|one|any)Of$/.test(parent?.key ?? "") ? parent?.parent : undefined;
}

/** From 0, where null is not mentioned, to 3, where it is valid. */
export const rankOf = (it: Nullability | undefined) => [undefined, "refused", "meant", "allowed"].indexOf(it?.verdict);
