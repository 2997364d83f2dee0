import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { model, widget } from "../sample.ts";
import { differenceOf, modelName } from "./model-difference.ts";

export const writesReturnTheResource: Rule = {
  id: "RPC-Put-V1-12",
  title: "PUT, PATCH and GET return one model",
  statement: "A resource's PUT and PATCH return the same properties as its GET.",
  fix: "Return the resource's model from all three.",
  severity: "blocking",
  category: "operations",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["PutGetPatchResponseSchema"],
  example: [{ at: widget("patch", "responses", "200", "schema"), bad: model("WidgetUpdate"), good: model("Widget") }],
  check(api, report) {
    for (const { get, put, patch } of api.resources) {
      const reader = get ?? put;
      const whole = reader?.result;
      if (!reader || !whole) continue;
      for (const operation of [put, patch]) {
        const response = operation?.response("200") ?? operation?.response("201");
        if (!operation || !response) continue;
        const [name, operations, { result }] = [code(operation.label), [operation], operation];
        const difference = result && differenceOf(result, whole);
        if (!result) {
          const message = `${name} returns no body, but ${code(reader.label)} returns ${modelName(whole)}.`;
          report({
            at: response.schemaNode,
            because: [whole.node, operation.response("201")?.schemaNode],
            operations,
            message,
          });
        } else if (difference) {
          const message = `${name} does not return what ${code(reader.label)} does: ${difference.text}.`;
          report({ at: result.node, deciding: difference.fact, operations, message });
        }
      }
    }
  },
};
