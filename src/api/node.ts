import type { Document } from "../source/documents.ts";
import { escapeKey, type Json, type JsonObject, memberOf } from "../source/json.ts";
import { targetOf } from "./reference.ts";
import { inPlaceKeywords, nameMaps } from "./structure.ts";

/**
 * A value in a document, or the place where one is missing. It remembers the `$ref`s that led to it,
 * so that naming it in a finding proves the whole route.
 */
export class Node {
  #pointer?: string;
  #holdsNames?: boolean;

  constructor(
    readonly document: Document,
    readonly value: Json | undefined,
    readonly parent?: Node,
    readonly key = "",
    /** The last `$ref` holder on the route here. */
    readonly via?: Node,
  ) {}

  static root(document: Document): Node {
    return new Node(document, document.content.data);
  }

  get exists(): boolean {
    return this.value !== undefined;
  }

  get text(): string | undefined {
    return typeof this.value === "string" ? this.value : undefined;
  }

  get isTrue(): boolean {
    return this.value === true;
  }

  get pointer(): string {
    this.#pointer ??= this.parent ? `${this.parent.pointer}/${escapeKey(this.key)}` : "";
    return this.#pointer;
  }

  /** The text of this object's `$ref`, if it has one. */
  get ref(): string | undefined {
    const ref = (this.value as JsonObject | null | undefined)?.$ref;
    return typeof ref === "string" ? ref : undefined;
  }

  has(key: string): boolean {
    return memberOf(this.value, key) !== undefined;
  }

  /** Never fails: what is not there is a node that does not exist. Does not follow `$ref`. */
  member(key: string): Node {
    return new Node(this.document, memberOf(this.value, key), this, key, this.via);
  }

  /** As `member`, but a `$ref` that stands for a keyword's whole table or list is replaced by its target. */
  get(key: string): Node {
    const member = this.member(key);
    if (!inPlaceKeywords.has(key) || member.ref === undefined || this.holdsNames) return member;
    const target = member.resolve() ?? member;
    target.#holdsNames = nameMaps.has(key);
    return target;
  }

  /** Whether its keys are the author's names, so that one called `properties` or `content` is no keyword. */
  get holdsNames(): boolean {
    this.#holdsNames ??= nameMaps.has(this.key) && !this.parent?.holdsNames && !this.isLooseModel;
    return this.#holdsNames;
  }

  /** A file of models can have one called `links` at its top. */
  private get isLooseModel(): boolean {
    return !this.parent?.parent && this.key !== "properties" && this.member("type").text !== undefined;
  }

  at(...keys: string[]): Node {
    return keys.reduce<Node>((node, key) => node.get(key), this);
  }

  /** The node that these keys name in the file as it is written. */
  written(keys: readonly string[]): Node {
    return keys.reduce<Node>((node, key) => node.member(key), this);
  }

  /** The members of an object or the items of a list. */
  children(): Node[] {
    const { value } = this;
    return typeof value === "object" && value !== null ? Object.keys(value).map((key) => this.member(key)) : [];
  }

  /** Where this object's `$ref` leads, if it has one that leads somewhere. */
  follow(): Node | undefined {
    const { ref } = this;
    const target = ref === undefined ? undefined : targetOf(this.document, ref);
    return target instanceof Node ? target.reachedVia(this) : undefined;
  }

  /** The end of the chain of `$ref`s that starts here; undefined when the chain breaks or loops. */
  resolve(): Node | undefined {
    if (this.ref === undefined) return this;
    const seen = new Set<unknown>();
    let node: Node | undefined = this;
    while (node?.ref !== undefined) {
      if (seen.has(node.value)) return undefined;
      seen.add(node.value);
      node = node.follow();
    }
    return node;
  }

  reachedVia(via: Node | undefined): Node {
    return new Node(this.document, this.value, this.parent, this.key, via);
  }

  /** This node if it exists, else the nearest one above it that does. */
  nearest(): Node {
    return this.exists || !this.parent ? this : this.parent.nearest();
  }
}
