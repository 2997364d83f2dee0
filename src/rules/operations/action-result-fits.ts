import { keysOf } from "../../api/fact.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { model, widgetPath } from "../sample.ts";

export const actionResultFits: Rule = {
  id: "POST-RESULT-FITS",
  title: "An action returns its own result",
  statement:
    "An action with nothing to say answers 204, not an empty object, and an action does not return the whole resource, which a GET gives.",
  fix: "Answer 204, or return a model that holds only the action's result.",
  severity: "suggestion",
  category: "operations",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  example: [
    {
      at: ["paths", `${widgetPath}/restart`, "post", "responses", "200"],
      bad: { description: "Restarted.", schema: model("Widget") },
    },
  ],
  check(api, report) {
    for (const { actions, model: whole, type } of api.resources) {
      for (const operation of actions) {
        const { result, label } = operation;
        // A `list…` action returns the resource again, with its secrets.
        if (!result || /\/list\w*$/i.test(operation.path)) continue;
        const found = { at: result.node, operations: [operation] };
        const listed = result.get("properties");
        if (whole?.name !== undefined && result.definition.value === whole.definition.value) {
          report({
            ...found,
            deciding: result.definition,
            because: whole.definition,
            message: `${code(label)} returns the whole ${code(type)}.`,
          });
          // A bare `type: object` is any object; one that lists no properties is an empty one.
        } else if (
          listed.exists &&
          result.properties.size === 0 &&
          !result.opaque &&
          !result.get("additionalProperties").value &&
          result.variants.length === 0
        ) {
          report({ ...found, deciding: keysOf(listed), message: `${code(label)} returns an empty object.` });
        }
      }
    }
  },
};
