import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { model, property } from "../sample.ts";
import { rootsOf } from "./envelopes.ts";

const standard =
  /^(id|name|type|kind|location|extendedLocation|tags|plan|sku|etag|managedBy(Extended)?|identity|systemData|zones|properties)$/i;

export const rootFields: Rule = {
  id: "ENVELOPE-STANDARD-FIELDS",
  title: "A resource's root holds only the standard fields",
  statement:
    "The root of a resource has only `id`, `name`, `type`, `kind`, `location`, `extendedLocation`, `tags`, `plan`, `sku`, `etag`, `managedBy`, `managedByExtended`, `identity`, `systemData`, `zones` and `properties`.",
  fix: "Move the property into `properties`.",
  severity: "blocking",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["BodyTopLevelProperties"],
  example: [{ at: property("Widget", "color"), bad: model("Color") }],
  check(api, report) {
    for (const { root, name: owner } of rootsOf(api)) {
      // A model with nothing of a resource about it is one fault, which ENVELOPE-ID-NAME-TYPE reports.
      if (!["name", "type", "properties"].some((name) => root.property(name))) continue;
      for (const [name, { node }] of root.properties) {
        if (!standard.test(name)) report({ at: node, message: `${code(name)} stands at the root of ${owner}.` });
      }
    }
  },
};
