import type { Api } from "../../api/api.ts";
import { isProperty } from "../../api/declared-schemas.ts";
import type { Node } from "../../api/node.ts";
import { code } from "../../api/phrases.ts";
import { Schema } from "../../api/schema.ts";
import { addTo, once } from "../../contract/maps.ts";
import { isList } from "../../source/json.ts";
import type { Rule } from "../rule.ts";
import { definition } from "../sample.ts";

const branchKeys = new Set(["allOf", "oneOf", "anyOf"]);

/** For each schema, those that apply to the same value because they take it in or offer it as a branch. */
const wrappersOf = once((api: Api) => {
  const wrappers = new Map<unknown, Node[]>();
  for (const { node } of api.schemas) {
    const { parent } = node;
    if (parent?.parent && isList(parent.value) && branchKeys.has(parent.key))
      addTo(wrappers, node.value, parent.parent);
    const target = node.follow();
    if (target) addTo(wrappers, target.value, node);
  }
  return wrappers;
});

/** The schemas that describe the same value as `start`. */
function schemasAround(api: Api, start: Node): Schema[] {
  const around = new Map<unknown, Node>([[start.value, start]]);
  for (const { value } of around.values())
    for (const outer of wrappersOf(api).get(value) ?? []) around.set(outer.value, outer);
  for (const node of namesakesOf(api, start)) around.set(node.value, node);
  const schemas: Schema[] = [];
  for (const node of around.values()) {
    const schema = new Schema(node);
    schemas.push(schema);
    for (const { node: branch } of schema.variants) around.set(branch.value, branch);
  }
  return schemas;
}

/** One part of a combination may refine a property, or the items, that another part declares. */
function namesakesOf(api: Api, node: Node): Node[] {
  const { key, parent } = node;
  const isListed = isProperty({ node });
  const owner = isListed ? parent?.parent : key === "items" ? parent : undefined;
  return (owner ? schemasAround(api, owner) : [])
    .flatMap(({ parts }) => parts.map((part) => (isListed ? part.get("properties") : part).get(key)))
    .filter(({ exists }) => exists);
}

const openingKeys = ["patternProperties", "if", "$recursiveRef", "$dynamicRef"];

const mayDeclare = (schema: Schema, name: string) =>
  schema.opaque ||
  schema.values ||
  openingKeys.some((key) => schema.get(key).exists) ||
  schema.property(name) ||
  schema.get("properties").ref;

export const requiredUndeclared: Rule = {
  id: "REQUIRED-UNDECLARED",
  title: "Required names are properties",
  statement:
    "Each name in a model's `required` is a property of that model, or of one that it is combined with. Any other is demanded of every value, yet unknown to generated clients.",
  fix: "Declare the property, or correct or remove the name.",
  severity: "warning",
  category: "validity",
  perspective: "sdk",
  profile: "any",
  example: [{ at: definition("WidgetList", "required"), bad: ["values"], good: ["value"] }],
  check(api, report) {
    for (const schema of api.schemas) {
      const { node } = schema;
      if (!node.has("required") || !isList(node.get("required").value) || !schema.get("properties").exists) continue;
      for (const item of node.get("required").children()) {
        const name = item.text;
        if (name === undefined || node.get("properties").has(name)) continue;
        if (schemasAround(api, node).some((other) => mayDeclare(other, name))) continue;
        report({
          at: item,
          deciding: schema.lacks("properties", name),
          message: `${code(name)} is required, but ${schema.name ? code(schema.name) : "this model"} has no such property.`,
        });
      }
    }
  },
};
