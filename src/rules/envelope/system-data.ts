import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { commonType, definition } from "../sample.ts";
import { envelopesOf, missingFrom } from "./envelopes.ts";

export const systemData: Rule = {
  id: "RPC027",
  title: "A resource has read-only `systemData`",
  statement: "In versions from May 2020 on, a resource that clients create has a read-only `systemData` at its root.",
  fix: "Base the model on `TrackedResource` or `ProxyResource` of the common types, version 3 or later.",
  severity: "blocking",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["RequiredReadOnlySystemData"],
  example: [
    {
      at: definition("Gear", "allOf"),
      bad: [{ properties: { id: { type: "string" }, name: { type: "string" }, type: { type: "string" } } }],
      good: [commonType("ProxyResource")],
    },
  ],
  check(api, report) {
    for (const { resource, root } of envelopesOf(api)) {
      const version = resource.put?.spec.root.at("info", "version").text ?? "";
      if (!/^\d{4}-\d\d/.test(version) || version < "2020-05") continue;
      const field = root.property("systemData");
      // The common base that ENVELOPE-ID-NAME-TYPE asks for brings it along.
      if (!field && !missingFrom(root, ["id", "name", "type"])) {
        report({
          at: root.definition,
          deciding: root.lacks("properties", "systemData"),
          message: `${code(resource.type)} has no \`systemData\`.`,
        });
      } else if (field && !field.is("readOnly")) {
        report({
          at: field.node,
          deciding: field.fact("readOnly"),
          edits: [{ at: field.node.get("readOnly"), value: true }],
          message: `The \`systemData\` of ${code(resource.type)} is not read-only.`,
          fix: "Add `readOnly: true`.",
        });
      }
    }
  },
};
