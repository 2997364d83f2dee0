import { addTo, type Group } from "../contract/maps.ts";
import { isList, isObject, pointerOf } from "../source/json.ts";
import { type Fact, placeOf, unknowable } from "./fact.ts";
import type { Node } from "./node.ts";

const structureKeys = ["properties", "allOf", "oneOf", "anyOf", "items", "additionalProperties"];

export const isNamed = ({ parent }: Node) => /^\/(definitions|components\/schemas|\$defs)$/.test(parent?.pointer ?? "");
const variantKeys = ["oneOf", "anyOf"];

/** A schema as it takes effect: what it says itself, and all that it takes in by `$ref` and `allOf`. */
export class Schema {
  /** Its own objects, then those that it takes in, nearest first. */
  readonly parts: Node[] = [];
  /** A `$ref` in it leads nowhere, so nothing can be said to be missing from it. */
  opaque = false;
  #definition?: Node;
  #properties?: Map<string, Schema>;

  /** @param overridden Further declarations of the same property, in schemas that its owner takes in. */
  constructor(
    readonly node: Node,
    private readonly overridden: readonly Node[] = [],
  ) {
    const pending = overridden.length > 0 ? [...overridden.toReversed(), node] : [node];
    for (let part = pending.pop(); part; part = pending.pop()) {
      const { value } = part;
      if (!isObject(value) || this.parts.some((known) => known.value === value)) continue;
      this.parts.push(part);
      if (value.allOf) pending.push(...part.get("allOf").children().reverse());
      if (value.properties && part.get("properties").ref !== undefined) this.opaque = true;
      if (part.ref === undefined) continue;
      const target = part.follow();
      if (target) pending.push(target);
      else this.opaque = true;
    }
  }

  static at(node: Node): Schema | undefined {
    return node.exists && node.value !== "" ? new Schema(node) : undefined;
  }

  /** The object that gives it its shape. Two schemas are one model when `definition.value` is the same. */
  get definition(): Node {
    this.#definition ??=
      this.parts.find((part) => part.ref === undefined || structureKeys.some((key) => part.has(key))) ?? this.node;
    return this.#definition;
  }

  /** The model's name, when it is a named definition. */
  get name(): string | undefined {
    const { definition } = this;
    return isNamed(definition) ? definition.key : undefined;
  }

  /** The nearest value of a keyword. To prove that there is none, use `lacks` or `fact`. */
  get(keyword: string): Node {
    for (const part of this.parts) if (part.has(keyword)) return part.get(keyword);
    return this.node.get(keyword);
  }

  get hasAllOf(): boolean {
    return this.parts.some((part) => part.has("allOf"));
  }

  is(flag: string): boolean {
    return this.get(flag).isTrue;
  }

  /** Of OpenAPI 3.1's list of types, the first that is not "null". */
  get type(): string | undefined {
    const { value } = this.get("type");
    const type = isList(value) ? value.find((name) => name !== "null") : value;
    return typeof type === "string" ? type : undefined;
  }

  get properties(): Map<string, Schema> {
    if (!this.#properties) {
      const declared = new Map<string, Group<Node>>();
      for (const part of this.parts) {
        const table = part.get("properties");
        if (!isObject(table.value) || table.ref !== undefined) continue;
        for (const node of table.children()) addTo(declared, node.key, node);
      }
      this.#properties = new Map(Array.from(declared, ([name, [first, ...rest]]) => [name, new Schema(first, rest)]));
    }
    return this.#properties;
  }

  /** Follows a path of property names. */
  property(name: string, ...deeper: string[]): Schema | undefined {
    const [first, ...rest] = this.parts.map((part) => part.get("properties").get(name)).filter((node) => node.exists);
    const property = first && new Schema(first, rest);
    const [next, ...others] = deeper;
    return next === undefined ? property : property?.property(next, ...others);
  }

  /** Each required name, with the list item that requires it. */
  get required(): Map<string, Node> {
    const items = this.parts.toReversed().flatMap((part) => part.get("required").children());
    return new Map(items.flatMap((item) => (item.text === undefined ? [] : [[item.text, item]])));
  }

  get items(): Schema | undefined {
    return Schema.at(this.get("items"));
  }

  /** The schema of a dictionary's values. */
  get values(): Schema | undefined {
    const node = this.get("additionalProperties");
    return isObject(node.value) ? new Schema(node) : undefined;
  }

  /** The branches of `oneOf` and `anyOf`. */
  get variants(): Schema[] {
    const branches: Schema[] = [];
    for (const part of this.parts) {
      for (const key of variantKeys)
        if (part.has(key)) for (const branch of part.get(key).children()) branches.push(new Schema(branch));
    }
    return branches;
  }

  /** Proof that no part has this member, as in `lacks("properties", "tags")` or `lacks("readOnly")`. */
  lacks(...member: string[]): Fact {
    return this.absence(pointerOf(member));
  }

  /** Proof that no part lists `item` under `keyword`, as in `lacksItem("required", "name")`. */
  lacksItem(keyword: string, item: string): Fact {
    return this.absence(pointerOf([keyword]), item);
  }

  /** Proof of a keyword's value, or that there is none. */
  fact(keyword: string): Fact {
    const node = this.get(keyword);
    return node.exists ? node : this.lacks(keyword);
  }

  private absence(member: string, item?: string): Fact {
    if (this.opaque) return unknowable;
    return [this.node, ...this.overridden].map((node) => ({
      node,
      claim: {
        kind: "lacks",
        ...placeOf(node.document),
        pointer: node.pointer,
        member,
        ...(item !== undefined && { item }),
      },
    }));
  }
}
