import type { Fact } from "../../api/fact.ts";
import { code } from "../../api/phrases.ts";
import type { Schema } from "../../api/schema.ts";
import { codeRules, codeRulesOf } from "../operations/status-codes.ts";
import type { Rule } from "../rule.ts";
import { commonType, gear, model } from "../sample.ts";

/** What the schema lacks of `{ error: { code, message } }`. */
function lackOf(schema: Schema): { name: string; fact: Fact } | undefined {
  const error = schema.property("error");
  if (!error) return { name: "error", fact: schema.lacks("properties", "error") };
  const name = ["code", "message"].find((member) => !error.property(member));
  return name ? { name: `error.${name}`, fact: error.lacks("properties", name) } : undefined;
}

const ofPresence = ["RequiredDefaultResponse", "MissingDefaultResponse"];
const ofBody = ["DefaultErrorResponseSchema"];

export const defaultErrorResponse: Rule = {
  id: "DEFAULT-ERROR-RESPONSE",
  title: "Failures have the standard shape",
  statement:
    "Every operation has a `default` response whose body is Resource Manager's error: an `error` object with `code` and `message`.",
  fix: "Give it a `default` response that refers to `ErrorResponse` in the common types.",
  severity: "blocking",
  category: "operations",
  perspective: "sdk",
  profile: "arm",
  lintDiff: [...ofBody, ...ofPresence, ...codeRules],
  example: [
    { at: gear("get", "responses", "default", "schema"), bad: model("Gear"), good: commonType("ErrorResponse") },
  ],
  check(api, report) {
    for (const operation of api.operations) {
      const response = operation.response("default");
      const [label, operations] = [code(operation.label), [operation]];
      const lack = response?.schema && lackOf(response.schema);
      if (!response) {
        report({
          at: operation.node.at("responses", "default"),
          lintDiff: [...ofPresence, ...codeRulesOf(operation)],
          message: `${label} has no \`default\` response.`,
          operations,
        });
      } else if (!response.schema && operation.method !== "head") {
        report({
          at: response.schemaNode,
          message: `The \`default\` response of ${label} has no body.`,
          lintDiff: ofBody,
          operations,
        });
      } else if (lack) {
        const name = response.schema?.name;
        report({
          at: response.schemaNode,
          deciding: lack.fact,
          lintDiff: ofBody,
          because: response.schema?.definition,
          ...(name && { element: `error model ${name}` }),
          message: `The error body ${name ? code(name) : `of ${label}`} has no ${code(lack.name)}.`,
          operations,
        });
      }
    }
  },
};
