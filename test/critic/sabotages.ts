import { Node } from "../../src/api/node.ts";

const { follow, get, has } = Node.prototype;

/** Faults in the API model, as replacements for methods of `Node`. */
export const sabotages: Record<string, Partial<Node>> = {
  "resolves a $ref to the next model along": {
    follow(this: Node) {
      const target = follow.call(this);
      const models = target?.parent?.key === "definitions" ? target.parent.children() : [];
      return (
        models[(models.findIndex(({ key }) => key === target?.key) + 1) % models.length]?.reachedVia(this) ?? target
      );
    },
  },
  "ignores allOf": {
    has(this: Node, key: string) {
      return key !== "allOf" && has.call(this, key);
    },
    get(this: Node, key: string) {
      return key === "allOf" ? new Node(this.document, undefined, this, key, this.via) : get.call(this, key);
    },
  },
};

export async function sabotaged<T>(sabotage: Partial<Node>, run: () => Promise<T>): Promise<T> {
  Object.assign(Node.prototype, sabotage);
  return run().finally(() => Object.assign(Node.prototype, { follow, get, has }));
}
