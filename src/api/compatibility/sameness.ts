import type { Document } from "../../source/documents.ts";
import { isList, type Json, type JsonObject } from "../../source/json.ts";
import type { Api } from "../api.ts";
import { Node } from "../node.ts";
import { targetOf } from "../reference.ts";
import { extensionsOf } from "../routes.ts";
import type { Sides } from "./site.ts";

/** Two values, of which the text has been compared once. */
interface Twins {
  before: Node;
  after: Node;
  /** The targets of their `$ref`s; null when their own text differs. */
  next?: Twins[] | null;
  same?: boolean;
}

const dataKeys = new Set(["default", "enum", "const", "mapping"]);

/** Tells cheaply what need not be compared: equal text, descriptions aside, whose `$ref`s lead to equal text in turn. */
export class Sameness {
  private readonly known = new Map<unknown, Twins[]>();

  constructor(private readonly apis: Sides<Api>) {}

  holds(before: Node, after: Node): boolean {
    const start = this.twinsOf(before, after);
    const cameFrom = new Map<Twins, Twins | undefined>([[start, undefined]]);
    for (const twins of cameFrom.keys()) {
      if (twins.same) continue;
      const next = twins.same === false ? null : this.nextOf(twins);
      if (!next) {
        for (let step: Twins | undefined = twins; step; step = cameFrom.get(step)) step.same = false;
        return false;
      }
      for (const target of next) if (!cameFrom.has(target)) cameFrom.set(target, twins);
    }
    for (const twins of cameFrom.keys()) twins.same = true;
    return true;
  }

  private twinsOf(before: Node, after: Node): Twins {
    const candidates = this.known.get(before.value) ?? [];
    // Equal files share their data, but their `$ref`s can lead to different neighbours.
    let twins = candidates.find(
      (known) =>
        known.after.value === after.value &&
        known.before.document === before.document &&
        known.after.document === after.document,
    );
    if (!twins) {
      twins = { before, after };
      this.known.set(before.value, [...candidates, twins]);
    }
    return twins;
  }

  private nextOf(twins: Twins): Twins[] | null {
    if (twins.next === undefined) {
      const { before, after } = twins;
      const refs = new Set<string>();
      twins.next = this.equal(before.value, after.value, refs)
        ? this.targets(before.document, after.document, refs)
        : null;
    }
    return twins.next;
  }

  private targets(before: Document, after: Document, refs: Set<string>): Twins[] {
    return [...refs].flatMap((ref) => {
      const [was, now] = [targetOf(before, ref), targetOf(after, ref)];
      return was instanceof Node && now instanceof Node ? [this.twinsOf(was, now)] : [];
    });
  }

  private equal(a: Json | undefined, b: Json | undefined, refs: Set<string>, isData = false): boolean {
    if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
    if (isList(a) || isList(b))
      return (
        isList(a) &&
        isList(b) &&
        a.length === b.length &&
        a.every((item, index) => this.equal(item, b[index], refs, isData))
      );
    // Its subtypes refer to it, so no `$ref` leads from it to them.
    if (a.discriminator && (extensionsOf(this.apis.before).has(a) || extensionsOf(this.apis.after).has(b)))
      return false;
    if (typeof a.$ref === "string") refs.add(a.$ref);
    const keysOf = (it: JsonObject) =>
      Object.keys(it).filter((key) => isData || key !== "description" || typeof it[key] !== "string");
    const keys = keysOf(a);
    for (const key of keys) {
      const [was, now] = [a[key], b[key]];
      if (was === now && typeof was !== "object") continue;
      if ((key !== "x-ms-examples" || !now) && !this.equal(was, now, refs, isData || dataKeys.has(key))) return false;
    }
    return keys.length === keysOf(b).length;
  }
}
