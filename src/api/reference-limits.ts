import { grouped } from "../contract/count.ts";
import type { Document } from "../source/documents.ts";
import { isList, isObject, type Json, type JsonObject } from "../source/json.ts";
import { Node } from "./node.ts";
import { targetOf } from "./reference.ts";
import type { Spec } from "./spec.ts";

const maxHops = 100;
const maxFanOut = 20_000;
/** The proof that a property is gone lists all the others. */
const maxProperties = 2000;

interface Place {
  document: Document;
  value: Json | undefined;
}

/** Of a schema with its `$ref`, `allOf`, `oneOf` and `anyOf` written out: its longest chain, and the schemas in it. */
interface Extent {
  hops: number;
  size: number;
}

const plain: Extent = { hops: 0, size: 1 };
const dataKeys = new Set(["x-ms-examples", "example", "examples", "enum"]);

/** Which limit on the depth and width of schemas a spec is past, if any, in words to follow "It". Each object is visited once. */
export function exceededReferenceLimit({ document, root }: Spec): string | undefined {
  const seen = new Set<unknown>();
  const extents = new Map<unknown, Extent>();
  let next: Place[] = [];
  let exceeded: string | undefined;

  const extentOf = ({ document, value }: Place, above: number): Extent => {
    if (!isObject(value) || exceeded) return plain;
    let extent = extents.get(value);
    if (!extent) {
      // A cycle adds nothing.
      extents.set(value, plain);
      extent = { hops: 0, size: 1 };
      const target = targetIn(document, value);
      const parts = target ? [target] : [];
      for (const list of [value.allOf, value.oneOf, value.anyOf])
        if (isList(list)) for (const part of list) parts.push({ document, value: part });
      // Inline parts nest too, so they count towards the depth of the stack.
      for (const part of above > maxHops ? [] : parts) {
        const { hops, size } = extentOf(part, above + 1);
        extent.hops = Math.max(extent.hops, hops + 1);
        extent.size += size;
      }
      extents.set(value, extent);
    }
    if (above + extent.hops > maxHops)
      exceeded ??= `has a chain of more than ${maxHops} \`$ref\`, \`allOf\`, \`oneOf\` or \`anyOf\` links`;
    if (extent.size > maxFanOut)
      exceeded ??= `has a schema whose \`allOf\`, \`oneOf\` and \`anyOf\` fan out to more than ${grouped(maxFanOut)} schemas`;
    return extent;
  };

  const visit = (document: Document, value: Json | undefined): void => {
    if (typeof value !== "object" || value === null || seen.has(value)) return;
    const members = value as JsonObject;
    if (members.$ref || members.allOf || members.oneOf || members.anyOf) {
      seen.add(value);
      extentOf({ document, value }, 0);
      const target = targetIn(document, members);
      if (target) next.push(target);
    }
    if (isObject(members.properties) && Object.keys(members.properties).length > maxProperties)
      exceeded ??= `has a schema with more than ${grouped(maxProperties)} properties`;
    for (const key of Object.keys(members)) {
      const member = members[key];
      if (typeof member === "object" && !dataKeys.has(key)) visit(document, member);
    }
  };

  // Outwards from the operations, so that each model is met by its shortest route; then whatever they do not reach.
  for (const starts of [["paths", "x-ms-paths", "webhooks"].map((key) => root.get(key)), [root]]) {
    next = starts.map(({ value }) => ({ document, value }));
    for (let hops = 0; next.length > 0 && !exceeded; hops++) {
      const wave = next.filter(({ value }) => !seen.has(value));
      if (hops > maxHops && wave.length > 0) return `has a model that is more than ${maxHops} \`$ref\`s deep`;
      next = [];
      for (const place of wave) {
        visit(place.document, place.value);
        seen.add(place.value);
      }
    }
  }
  return exceeded;
}

function targetIn(document: Document, { $ref }: JsonObject): Place | undefined {
  const target = typeof $ref === "string" ? targetOf(document, $ref) : undefined;
  return target instanceof Node ? target : undefined;
}
