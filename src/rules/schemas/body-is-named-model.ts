import { keysOf } from "../../api/fact.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { gear, model } from "../sample.ts";

export const bodyIsNamedModel: Rule = {
  id: "BODY-IS-NAMED-MODEL",
  title: "A request body is a named object",
  statement:
    "A JSON request body refers to a named object model. An inline one gets an invented name in SDKs, and an array or a scalar can never gain another member.",
  fix: "Define an object under `definitions` and refer to it.",
  severity: "blocking",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["AvoidAnonymousParameter", "ParametersSchemaAsTypeObject"],
  example: [
    { at: gear("put", "parameters", "5", "schema"), bad: { type: "array", items: model("Gear") }, good: model("Gear") },
  ],
  check(api, report) {
    for (const operation of api.operations) {
      const schema = operation.body?.schema;
      if (!schema || /^(file|binary)$/.test(schema.get("format").text ?? "")) continue;
      const { node, type = "object" } = schema;
      const subject = `The body of ${code(operation.label)}`;
      if (type !== "object") {
        report({
          at: node,
          deciding: schema.get("type"),
          message: `${subject} is of type ${code(type)}, not an object.`,
          operations: [operation],
        });
      } else if (node.ref === undefined && (node.has("properties") || node.has("additionalProperties"))) {
        report({
          at: node,
          deciding: keysOf(node),
          message: `${subject} is a model with no name.`,
          operations: [operation],
        });
      }
    }
  },
};
