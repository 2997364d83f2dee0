import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { childrenOf, envelopesOf } from "./envelopes.ts";

export const parentEmbedsNoChildren: Rule = {
  id: "ARG001",
  title: "A parent does not embed or count its children",
  statement:
    "A resource does not return its child resources or their number: Azure Resource Graph is not told when they change, so its copy goes stale. Private endpoint connections are excepted.",
  fix: "Remove the property; clients list the children.",
  severity: "warning",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  heuristic: true,
  example: [
    { at: property("WidgetProperties", "gearCount"), bad: { type: "integer", format: "int32", readOnly: true } },
  ],
  check(api, report) {
    for (const { resource, bag } of envelopesOf(api)) {
      const children = childrenOf(api).get(resource);
      if (!children || !bag) continue;
      for (const [name, field] of bag.properties) {
        if (!field.is("readOnly")) continue;
        const counted = /^(?:numberOf(.+)|(.+)Count)$/.exec(name)?.slice(1).join("").toLowerCase();
        const child = counted
          ? (children.get(counted) ?? children.get(`${counted}s`))
          : children.get(name.toLowerCase());
        if (!child?.put || /^privateEndpointConnections$/i.test(name)) continue;
        // A list of ids refers to the children without copying them.
        if (!counted && !field.items?.property("properties")) continue;
        report({
          at: field.node,
          because: [child.put.node, field.get("readOnly")],
          message: `${code(name)} ${counted ? "counts" : "embeds"} the children of type ${code(child.type)}.`,
        });
      }
    }
  },
};
