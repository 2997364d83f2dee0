import type { ExampleEdit } from "../rules/rule.ts";
import { sampleService, sampleSpec } from "../rules/sample.ts";
import { isList, isObject, type Json } from "../source/json.ts";

export interface Snippet {
  /** From the sample service's folder. */
  file: string;
  /** The keys that lead to it; none for a whole file. */
  at: readonly string[];
  language: string;
  /** Undefined where the point is that it is missing. */
  text: string | undefined;
}

const maxWidth = 100;

/** JSON as a person would lay it out: what fits on a line stays on one. */
function laidOut(value: Json, indent = ""): string {
  if (!isObject(value) && !isList(value)) return JSON.stringify(value);
  const inner = `${indent}  `;
  const members = Object.entries(value).map(
    ([key, member]) => (isList(value) ? "" : `${JSON.stringify(key)}: `) + laidOut(member, inner),
  );
  const [open, close] = isList(value) ? "[]" : "{}";
  const pad = isObject(value) && members.length > 0 ? " " : "";
  const line = `${open}${pad}${members.join(", ")}${pad}${close}`;
  if (!line.includes("\n") && indent.length + line.length <= maxWidth - 20) return line;
  return `${open}\n${members.map((member) => inner + member).join(",\n")}\n${indent}${close}`;
}

function snippetOf({ file = sampleSpec, at = [] }: ExampleEdit, value: Json | undefined): Snippet {
  const key = at.at(-1);
  const language = file.endsWith(".tsp") ? "typespec" : (file.split(".").at(-1) ?? "");
  const name = key === undefined || /^\d{1,2}$/.test(key) ? "" : `${JSON.stringify(key)}: `;
  const text =
    value === undefined
      ? undefined
      : key === undefined && typeof value === "string"
        ? value.trimEnd()
        : name + laidOut(value);
  return { file: file.replace(`${sampleService}/`, ""), at, language, text };
}

/** One side of a rule's example. What is missing is only shown when that is all there is to show. */
export function snippetsOf(edits: readonly ExampleEdit[], side: "bad" | "good"): Snippet[] {
  const snippets = edits
    .filter((edit) => edit.bad !== undefined || edit.good !== undefined || side === "bad")
    .map((edit) => snippetOf(edit, edit[side]));
  const differing = edits.filter(({ bad, good }) => JSON.stringify(bad) !== JSON.stringify(good));
  return differing.some((edit) => edit[side] !== undefined)
    ? snippets.filter(({ text }) => text !== undefined)
    : snippets;
}
