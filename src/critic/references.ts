import { once } from "../contract/maps.ts";
import type { Content } from "../source/content.ts";
import { type Json, memberOf } from "../source/json.ts";

/** The names of the models that a file's `$ref`s point at or into, in whatever file. */
export const modelsNamedIn = once((content: Content) => {
  const names = new Set<string>();
  // A set, since YAML aliases can repeat a value many times over.
  const values = new Set<Json | undefined>([content.data]);
  for (const value of values) {
    const ref = memberOf(value, "$ref");
    const name = typeof ref === "string" && /#\/(?:definitions|components\/schemas)\/([^/]+)/.exec(ref)?.[1];
    if (name) names.add(name);
    for (const member of Object.values(value ?? {})) if (typeof member === "object") values.add(member);
  }
  return names;
});
