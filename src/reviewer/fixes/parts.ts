import type { Api } from "../../api/api.ts";
import { Node } from "../../api/node.ts";
import { targetOf } from "../../api/reference.ts";
import { referencesIn } from "../../api/references-in.ts";
import { once } from "../../contract/maps.ts";
import type { Document } from "../../source/documents.ts";
import { keysOfPointer } from "../../source/json.ts";

const pathSections = ["paths", "x-ms-paths"];
export const sections = [...pathSections, "definitions", "parameters", "responses"];

/** A path item, a model, a parameter or a response: what a slice keeps whole or leaves out. */
export interface Part {
  document: Document;
  isPath: boolean;
  uses: Set<Part>;
  usedBy: Set<Part>;
  /** The path items that refer to it themselves, each with the role that it has there, such as `patch parameters`. */
  roles: [role: string, path: Part][];
}

/** The parts of one API version's specs, and the `$ref`s between them. */
export class Parts {
  static of = once((api: Api) => new Parts(api));
  private readonly byName = new Map<string, Part>();

  private constructor({ allSpecs }: Api) {
    for (const { root, document } of allSpecs) {
      for (const section of sections) {
        for (const { key } of root.get(section).children()) {
          const part = { document, isPath: pathSections.includes(section), roles: [] };
          this.byName.set(nameOf(document, [section, key]), { ...part, uses: new Set(), usedBy: new Set() });
        }
      }
    }
    for (const { document, pointer, ref = "" } of allSpecs.flatMap((spec) => referencesIn(spec.document))) {
      const keys = keysOfPointer(pointer);
      const [user, used] = [this.holding(document, keys), this.namedBy(document, ref)];
      if (!user || !used) continue;
      user.uses.add(used);
      used.usedBy.add(user);
      if (user.isPath) used.roles.push([`${keys[2]} ${keys[3]}`, user]);
    }
  }

  holding(document: Document, keys: readonly string[]): Part | undefined {
    return this.byName.get(nameOf(document, keys));
  }

  namedBy(document: Document, ref: string): Part | undefined {
    // Examples are no parts, and are not worth reading.
    const target = ref.includes("#") ? targetOf(document, ref) : undefined;
    return target instanceof Node ? this.holding(target.document, keysOfPointer(target.pointer)) : undefined;
  }
}

const nameOf = ({ file }: Document, [section, name]: readonly string[]) => `${file}\n${section}\n${name}`;

/** Nearest first. */
export function reached(start: Iterable<Part>, direction: "uses" | "usedBy"): Set<Part> {
  const all = new Set(start);
  for (const part of all) for (const next of part[direction]) all.add(next);
  return all;
}
