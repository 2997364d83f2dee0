import type { Api } from "../../api/api.ts";
import { isExample } from "../../api/file-names.ts";
import { Documents } from "../../source/documents.ts";
import { dataAfter } from "../../source/edit.ts";
import { isObject, type Json, keysOfPointer, memberOf } from "../../source/json.ts";
import { patchedTree } from "../../source/patched-tree.ts";
import type { Fix } from "./fix.ts";
import { type Part, Parts, reached, sections } from "./parts.ts";

export interface Slice {
  /** Those to lint. */
  files: string[];
  before: Documents;
  after: Documents;
}

/**
 * The API cut down to what the fixes edit, paths that lead there, and all that these refer to. One path for each
 * role shows whether a rule about requests or responses fires; it takes every path to learn each place where it does.
 */
export function sliceOf(api: Api, fixes: readonly Fix[], paths: "samples" | "every"): Slice {
  const parts = Parts.of(api);
  const roots = new Set<Part>();
  for (const { document, edits } of fixes) {
    for (const { pointer, value } of edits) {
      const edited = parts.holding(document, keysOfPointer(pointer));
      const uses = [...reached(edited ? [edited] : [], "usedBy")].flatMap(({ roles }) => roles);
      const users = paths === "every" ? uses.map(([, path]) => path) : new Map(uses.reverse()).values();
      const named = refsIn(value).map((ref) => parts.namedBy(document, ref));
      for (const part of [edited, ...users, ...named]) if (part) roots.add(part);
    }
  }
  const kept = reached(roots, "uses");
  const files = [...new Set([...fixes, ...roots].map(({ document }) => document.file))];
  return { files, before: cut(api, kept, []), after: cut(api, kept, fixes) };
}

function refsIn(value: Json | undefined): string[] {
  const ref = memberOf(value, "$ref");
  if (typeof ref === "string") return [ref];
  return typeof value === "object" && value ? Object.values(value).flatMap(refsIn) : [];
}

function cut(api: Api, kept: ReadonlySet<Part>, fixes: readonly Fix[]): Documents {
  const texts = new Map<string, string>();
  for (const { document } of api.allSpecs) {
    const edits = fixes.flatMap((fix) => (fix.document === document ? fix.edits : []));
    const data = dataAfter(document.content.data, edits);
    const cutSections = sections.flatMap((section) => {
      const members = memberOf(data, section);
      const isKept = ([name]: [string, Json]) => {
        const part = Parts.of(api).holding(document, [section, name]);
        return !part || kept.has(part);
      };
      return isObject(members) ? [[section, Object.fromEntries(Object.entries(members).filter(isKept))]] : [];
    });
    if (isObject(data)) texts.set(document.file, JSON.stringify({ ...data, ...Object.fromEntries(cutSections) }));
  }
  const tree = patchedTree(api.documents.tree, texts);
  // The linter would read every example, and judges none.
  return new Documents({ ...tree, read: (file) => (isExample(file) && !texts.has(file) ? "{}" : tree.read(file)) });
}
