import { postFields, putFields, settable } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import { Spec } from "../../api/spec.ts";
import { removing } from "../edits.ts";
import type { Rule } from "../rule.ts";
import { definition } from "../sample.ts";

export const readOnlyNotRequired: Rule = {
  id: "READ-ONLY-NOT-REQUIRED",
  title: "A request does not require what is read-only",
  statement:
    "A model that a request carries does not list a read-only property as required: in Swagger, that demands what a client may not send.",
  fix: "Take it out of `required`.",
  severity: "warning",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  example: [{ at: definition("WidgetProperties", "required"), bad: ["provisioningState"] }],
  check(api, report) {
    const seen = new Set<unknown>();
    for (const { step } of [...putFields(api), ...postFields(api)]) {
      const owner = step.from?.schema;
      if (!step.from || !owner || seen.has(owner.definition.value)) continue;
      seen.add(owner.definition.value);
      for (const [name, item] of owner.required) {
        const spec = Spec.of(item.document);
        const readOnly = owner.property(name)?.get("readOnly");
        // TypeSpec writes "always returned" this way, and OpenAPI 3 reads it so.
        if (!readOnly?.isTrue || !spec || !api.specs.includes(spec) || spec.isGenerated || spec.dialect !== "2.0")
          continue;
        if (owner.get("discriminator").text === name) continue;
        report({
          at: item,
          because: [readOnly, settable(step.from)],
          message: `${code(name)} is read-only, yet required in a request.`,
          edits: [removing(item)],
        });
      }
    }
  },
};
