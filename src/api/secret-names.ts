import { isFreeText, isMarked, type Keywords, marksSecret, namesSecret } from "../contract/secrecy.ts";
import type { Schema } from "./schema.ts";

export { isPlainlySecretName, wordsOf } from "../contract/secrecy.ts";

const keywordsOf =
  (schema: Schema): Keywords =>
  (keyword) =>
    schema.parts.find((part) => part.has(keyword))?.get(keyword).value;

export const isMarkedSecret = (schema: Schema) => isMarked(keywordsOf(schema));

/** A free string that is marked secret, or whose name leaves no doubt. */
export const isCertainSecret = (name: string, schema: Schema) =>
  (marksSecret(name, keywordsOf(schema)) || namesSecret(name, keywordsOf(schema))) && isFreeText(keywordsOf(schema));

const maxLayers = 4;

/**
 * If the property is a secret, or a list, dictionary or choice of them: the schemas from the property down to the
 * string. Any of them may carry the mark.
 */
export function secretLayers(name: string, property: Schema): Schema[] | undefined {
  const search = (schema: Schema, above: Schema[], isPlural: boolean): Schema[] | undefined => {
    const layers = [...above, schema];
    if (schema.type === "string") {
      const isSecret =
        layers.some((layer) => marksSecret(name, keywordsOf(layer))) ||
        namesSecret(name, keywordsOf(property), isPlural);
      return isSecret && isFreeText(keywordsOf(schema)) ? layers : undefined;
    }
    if (layers.length === maxLayers || keywordsOf(schema)("x-ms-secret") === false) return undefined;
    const members = [schema.items, schema.values];
    for (const inner of [...members, ...schema.variants]) {
      const found = inner && search(inner, layers, isPlural || members.includes(inner));
      if (found) return found;
    }
    return undefined;
  };
  return search(property, [], false);
}
