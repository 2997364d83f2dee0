import { code, listOf } from "../../api/phrases.ts";
import { travelsIn } from "../../api/visibility.ts";
import { modelName } from "../operations/model-difference.ts";
import type { Rule } from "../rule.ts";
import { commonType, definition } from "../sample.ts";
import { envelopesOf, missingFrom } from "./envelopes.ts";

const names = ["id", "name", "type"];

export const hasIdNameType: Rule = {
  id: "ENVELOPE-ID-NAME-TYPE",
  title: "A resource has a read-only `id`, `name` and `type`",
  statement:
    "The model of a resource has `id`, `name` and `type`, and all three are read-only, since they come from its path.",
  fix: "Base the model on `TrackedResource` or `ProxyResource` of the common types.",
  severity: "blocking",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["RequiredPropertiesMissingInResourceModel"],
  example: [{ at: definition("Gear", "allOf"), good: [commonType("ProxyResource")] }],
  check(api, report) {
    for (const { resource, root } of envelopesOf(api)) {
      const gap = missingFrom(root, names);
      if (gap) {
        report({
          at: gap.at,
          deciding: gap.deciding,
          message: `${modelName(root)}, the model of ${code(resource.type)}, lacks ${gap.names}.`,
        });
        continue;
      }
      const writable = names
        .flatMap((name) => root.property(name) ?? [])
        .filter((field) => travelsIn("request", field));
      if (!writable[0]) continue;
      report({
        at: writable[0].node,
        deciding: writable.map((field) => [field.fact("readOnly"), field.fact("x-ms-mutability")]),
        message: `A client can set ${listOf(writable.map(({ node }) => node.key))} of ${code(resource.type)}.`,
      });
    }
  },
};
