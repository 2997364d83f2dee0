import { labelOf } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { definition } from "../sample.ts";

/** Sets that the world or Resource Manager has closed. */
const closedSet =
  /^(monday|sunday|january|true|false|asc|desc|ascending|systemassigned|none|ipv[46]|primary|key1|inbound)$/i;

export const enumExtensible: Rule = {
  id: "ENUM-EXTENSIBLE",
  title: "An enum can grow",
  statement:
    "A string enum has a named `x-ms-enum` with `modelAsString: true`, unless its set can never grow. Otherwise a new value breaks every existing client.",
  fix: 'Give it `"x-ms-enum": { "name": …, "modelAsString": true }`.',
  severity: "warning",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  example: [{ at: definition("Color", "x-ms-enum", "modelAsString"), bad: false, good: true }],
  check(api, report) {
    for (const { node, name } of api.schemas) {
      if (!node.has("enum") || node.get("type").text !== "string") continue;
      const [values, extension] = [node.get("enum").children(), node.get("x-ms-enum")];
      const open = extension.get("modelAsString");
      // One value is a constant.
      if (open.isTrue || values.length < 2) continue;
      if (values.some(({ text = "" }) => text !== "None" && closedSet.test(text))) continue;
      const label = extension.get("name").text ?? labelOf(node);
      report({
        at: open.exists ? open : node,
        deciding: open,
        because: node.get("enum"),
        element: `enum ${label}`,
        message: `The enum ${code(label)} is closed, so existing SDKs will be unable to send or read a value that is added later.`,
        // Only a named model says what the enum should be called.
        ...(extension.exists
          ? { edits: [{ at: open, value: true }] }
          : name && { edits: [{ at: extension, value: { name, modelAsString: true } }] }),
      });
    }
  },
};
