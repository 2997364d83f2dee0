import { addTo } from "../contract/maps.ts";
import { isFreeText, type Keywords, marksSecret, namesSecret } from "../contract/secrecy.ts";
import type { Documents } from "../source/documents.ts";
import { isList, isObject, memberOf } from "../source/json.ts";
import { lastKey, membersOf, type PlainOperation, resolved } from "./graph-paths.ts";
import { type Link, SchemaMap } from "./graph-schemas.ts";
import { inside, partsOf, type Spot } from "./plain-walk.ts";

export type Flow = "accepts" | "returns";

export interface PlainRoute {
  secret: Spot;
  name: string;
  flow: Flow;
  operation: PlainOperation;
}

const keywordsIn =
  (parts: readonly Spot[]): Keywords =>
  (keyword) =>
    parts.map(({ value }) => memberOf(value, keyword)).find((value) => value !== undefined);

/** Whether a property can be in a request, or in a response. */
export function travels(documents: Documents, property: Spot, flow: Flow): boolean {
  const keywords = keywordsIn(partsOf(documents, property).parts);
  const phases = keywords("x-ms-mutability");
  if (keywords(flow === "accepts" ? "readOnly" : "writeOnly") === true) return false;
  return !isList(phases) || phases.some((phase) => (phase === "read") === (flow === "returns"));
}

export function schemasOf(documents: Documents, { item, spot }: PlainOperation, flow: Flow): Spot[] {
  const within = (owner: Spot, key: string) => membersOf(inside(owner, key));
  const messages =
    flow === "returns"
      ? within(spot, "responses").filter(({ pointer }) => lastKey(pointer).startsWith("2"))
      : [...within(spot, "parameters"), ...within(item, "parameters")].filter(
          ({ value }) => memberOf(value, "in") === "body",
        );
  const [body = inside(spot, "requestBody")] = messages;
  return (flow === "returns" ? messages : [body])
    .flatMap((use) => resolved(documents, use) ?? [])
    .flatMap((message) => [message, ...within(message, "content")].map((owner) => inside(owner, "schema")))
    .filter(({ value }) => isObject(value));
}

/** Maps the schemas once, then climbs from each secret to the operations above it. Where in doubt, it finds no route. */
export function secretRoutes(documents: Documents, operations: readonly PlainOperation[]): PlainRoute[] {
  const map = new SchemaMap(documents);
  const roots = new Map<unknown, { flow: Flow; operation: PlainOperation }[]>();
  for (const operation of operations) {
    for (const flow of ["accepts", "returns"] as const) {
      for (const schema of schemasOf(documents, operation, flow)) {
        addTo(roots, schema.value, { flow, operation });
        map.add(schema);
      }
    }
  }
  map.addSubtypes(new Set(operations.map(({ entry }) => entry.file)));

  const candidates = new Set([...map.named, ...map.marked.flatMap((value) => map.propertiesOfType(value))]);
  return [...candidates].flatMap((link) => {
    const { name = "", inner: secret } = link;
    if (!holdsSecret(documents, secret, name)) return [];
    return (["accepts", "returns"] as const).flatMap((flow) => {
      const above = map.above(link, (property: Link) => travels(documents, property.inner, flow));
      const uses = above.flatMap((value) => roots.get(value) ?? []).filter((use) => use.flow === flow);
      return Array.from(new Set(uses.map((use) => use.operation)), (operation) => ({ secret, name, flow, operation }));
    });
  });
}

/** A secret string, or a list or dictionary of them. */
function holdsSecret(documents: Documents, schema: Spot, name: string, outer?: { isKnown: boolean }): boolean {
  const { parts, complete } = partsOf(documents, schema);
  const keywords = keywordsIn(parts);
  if (!complete || keywords("x-ms-secret") === false) return false;
  const isKnown = (outer ? outer.isKnown : namesSecret(name, keywords)) || marksSecret(name, keywords);
  if (isFreeText(keywords)) return isKnown;
  const [inner] = ["items", "additionalProperties"].flatMap((key) =>
    parts.filter(({ value }) => memberOf(value, key) !== undefined).map((part) => inside(part, key)),
  );
  return !outer && !!inner && keywords("type") !== "string" && holdsSecret(documents, inner, name, { isKnown });
}
