import type { Fact } from "../../api/fact.ts";
import { code } from "../../api/phrases.ts";
import type { Schema } from "../../api/schema.ts";

export interface Difference {
  /** A clause that names both models and the first property that tells them apart. */
  text: string;
  fact: Fact;
}

export const modelName = ({ name }: Schema) => (name === undefined ? "an inline model" : code(name));

/** Models are compared by their properties and types, so a copy or an alias under another name is the same model. */
export function differenceOf(first: Schema, second: Schema): Difference | undefined {
  const pending = [{ route: "", a: first, b: second }];
  const compared = new Map<unknown, Set<unknown>>();
  for (const { route, a, b } of pending) {
    const [left, right] = [a.definition.value, b.definition.value];
    const partners = compared.get(left) ?? new Set([left]);
    if (partners.has(right) || a.opaque || b.opaque) continue;
    compared.set(left, partners.add(right));
    if (a.type && b.type && a.type !== b.type) {
      const text = `${route ? code(route) : "the type"} is ${code(a.type)} in ${modelName(first)} but ${code(b.type)} in ${modelName(second)}`;
      return { text, fact: [a.get("type"), b.get("type")] };
    }
    const below = (name: string) => (route ? `${route}.${name}` : name);
    for (const [owner, other, has, lacks] of [
      [a, b, first, second],
      [b, a, second, first],
    ] as const) {
      const [name, only] = [...owner.properties].find(([key]) => !other.properties.has(key)) ?? [];
      if (name === undefined || !only) continue;
      const text = `${modelName(has)} has ${code(below(name))} and ${modelName(lacks)} does not`;
      return { text, fact: [other.lacks("properties", name), only.node] };
    }
    for (const [name, inner] of a.properties) {
      const twin = b.properties.get(name);
      if (twin) pending.push({ route: below(name), a: inner, b: twin });
    }
    if (a.items && b.items) pending.push({ route: `${route}[]`, a: a.items, b: b.items });
  }
  return undefined;
}
