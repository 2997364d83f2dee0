import { isMarked, isPlainlySecretName } from "../contract/secrecy.ts";
import type { Documents } from "../source/documents.ts";
import { isObject, type Json, type JsonObject, memberOf, valueAt } from "../source/json.ts";
import { membersOf, resolved } from "./graph-paths.ts";
import { followed, inside, partsOf, type Spot, spotAt } from "./plain-walk.ts";

/** How one schema holds another: as a property, as a `part` of itself, or as an item, a value or an alternative. */
export interface Link {
  outer: Spot;
  inner: Spot;
  kind: "property" | "part" | "member";
  name?: string;
}

/** The schemas as they are written, each knowing what holds it. */
export class SchemaMap {
  /** The properties whose names are those of secrets. */
  readonly named: Link[] = [];
  /** The schemas that are themselves marked secret. */
  readonly marked: unknown[] = [];
  private readonly holders = new Map<unknown, Link[]>();
  private readonly targets = new Map<string, Map<string, Spot | undefined>>();
  private hasDiscriminator = false;

  constructor(private readonly documents: Documents) {}

  add(root: Spot): void {
    if (this.holders.has(root.value)) return;
    this.holders.set(root.value, []);
    const pending = [root];
    const link = (outer: Spot, inner: Spot | undefined, kind: Link["kind"], name?: string) => {
      if (!inner || !isObject(inner.value)) return;
      const made = { outer, inner, kind, name };
      if (name !== undefined && isPlainlySecretName(name)) this.named.push(made);
      if (this.holders.get(inner.value)?.push(made)) return;
      this.holders.set(inner.value, [made]);
      pending.push(inner);
    };
    const linkAll = (outer: Spot, keyword: string, kind: Link["kind"]) => {
      const group = inside(outer, keyword);
      const members = group.value as JsonObject;
      for (const key of Object.keys(members)) {
        const name = kind === "property" ? key : undefined;
        if (!isDeadEnd(members[key]) || (name && isPlainlySecretName(name)))
          link(outer, inside(group, key), kind, name);
      }
    };
    for (const spot of pending) {
      const value = spot.value as JsonObject;
      if (hasMark(value)) this.marked.push(value);
      if (value.discriminator) this.hasDiscriminator = true;
      if (typeof value.$ref === "string") link(spot, this.targetOf(spot, value.$ref), "part");
      if (value.items) link(spot, inside(spot, "items"), "member");
      if (value.additionalProperties) link(spot, inside(spot, "additionalProperties"), "member");
      if (value.allOf) linkAll(spot, "allOf", "part");
      if (value.oneOf) linkAll(spot, "oneOf", "member");
      if (value.anyOf) linkAll(spot, "anyOf", "member");
      if (isObject(value.properties)) linkAll(spot, "properties", "property");
    }
  }

  /** A model that extends one with a discriminator can stand wherever that one is named. */
  addSubtypes(files: Iterable<string>): void {
    for (const file of this.hasDiscriminator ? files : []) {
      const models = ["/definitions", "/components/schemas"].flatMap((at) =>
        membersOf(spotAt(this.documents, file, at)),
      );
      for (const inner of models) {
        for (const entry of membersOf(inside(inner, "allOf"))) {
          const outer = resolved(this.documents, entry);
          if (!outer || !memberOf(outer.value, "discriminator") || !this.holders.has(outer.value)) continue;
          this.add(inner);
          this.holders.get(inner.value)?.push({ outer, inner, kind: "member", name: "subtype" });
        }
      }
    }
  }

  /** The properties whose type is, or directly holds, this schema. */
  propertiesOfType(value: unknown): Link[] {
    const [types, found] = [new Set([value]), [] as Link[]];
    for (const type of types) {
      for (const link of this.holders.get(type) ?? []) {
        if (link.kind === "property") found.push(link);
        else types.add(link.outer.value);
      }
    }
    return found;
  }

  /** Every schema from which a property can be reached through properties that are `open`. */
  above(start: Link, open: (property: Link) => boolean): unknown[] {
    const reached = new Set<unknown>();
    // `name` is the property that the climb came up by, which a schema that takes this one in may declare anew.
    const pending = [{ link: start, name: start.name, viaSubtype: false }];
    for (const { link, name, viaSubtype } of pending) {
      const { outer, kind } = link;
      const isMixed = kind === "part" && isShaped(outer.value as JsonObject);
      // To extend a polymorphic model is not to take in its other subtypes.
      if (reached.has(outer.value) || (isMixed && (viaSubtype || this.redeclares(outer, name)))) continue;
      if (kind === "property" && (!open(link) || this.redeclares(outer, link.name))) continue;
      reached.add(outer.value);
      const state =
        kind === "part"
          ? { name, viaSubtype }
          : { name: kind === "property" ? link.name : undefined, viaSubtype: kind === "member" && !!link.name };
      for (const next of this.holders.get(outer.value) ?? []) pending.push({ link: next, ...state });
    }
    return [...reached];
  }

  private redeclares(schema: Spot, name: string | undefined): boolean {
    if (name === undefined || (!memberOf(schema.value, "allOf") && !memberOf(schema.value, "$ref"))) return false;
    const declares = ({ value }: Spot) => memberOf(valueAt(value, "/properties"), name) !== undefined;
    return partsOf(this.documents, schema).parts.filter(declares).length > 1;
  }

  private targetOf(holder: Spot, ref: string): Spot | undefined {
    const known = this.targets.get(holder.file) ?? new Map<string, Spot | undefined>();
    if (!known.has(ref)) this.targets.set(holder.file, known.set(ref, followed(this.documents, holder)));
    return known.get(ref);
  }
}

const hasMark = (schema: JsonObject) => isMarked((keyword) => schema[keyword]);

const isShaped = ({ allOf, oneOf, anyOf, properties, items, additionalProperties }: JsonObject) =>
  !!(allOf || oneOf || anyOf || properties || items || additionalProperties);

/** Most schemas are plain values, and leaving them out halves the work. */
const isDeadEnd = (schema: Json | undefined) =>
  !isObject(schema) || !(schema.$ref || isShaped(schema) || hasMark(schema));
