import { code } from "../../api/phrases.ts";
import type { Schema } from "../../api/schema.ts";
import { travelsIn } from "../../api/visibility.ts";
import type { Rule } from "../rule.ts";
import { model, property } from "../sample.ts";
import { childrenOf, envelopesOf } from "./envelopes.ts";

/** Items that share no setting with the child are something else of the same name. */
function holdsOtherThings(name: string, { items }: Schema, child: Schema | undefined): boolean {
  const bag = child?.property("properties");
  if (!items?.properties.size || !bag?.properties.size || bag.property(name)) return false;
  return ![...items.properties.keys()].some((key) => bag.property(key) ?? child?.property(key));
}

export const childIsNotInline: Rule = {
  id: "CHILD-NOT-INLINE",
  title: "A collection is inline or a child type, not both",
  statement:
    "What clients manage as child resources is not also a writable array of the parent, where a PUT of the parent would overwrite it.",
  fix: "Remove the array from the parent, or drop the child type.",
  severity: "blocking",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  heuristic: true,
  example: [{ at: property("WidgetProperties", "gears"), bad: { type: "array", items: model("Gear") } }],
  check(api, report) {
    for (const { resource, bag } of envelopesOf(api)) {
      const children = childrenOf(api).get(resource);
      if (!children || !bag || !resource.put) continue;
      for (const [name, field] of bag.properties) {
        const child = children.get(name.toLowerCase());
        if (!child?.put || field.type !== "array" || !travelsIn("request", field)) continue;
        if (holdsOtherThings(name, field, child.model)) continue;
        report({
          at: field.node,
          because: [child.put.node, field.get("type"), field.fact("readOnly")],
          message: `${code(name)} can be written here and also as the child type ${code(child.type)}.`,
        });
      }
    }
  },
};
