import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { nameCheck, nameCheckOf } from "../sample.ts";
import { isCommonType, nameChecksOf } from "./kinds.ts";

export const nameCheckIsCommon: Rule = {
  id: "CNA-003",
  title: "A name check uses the common types",
  statement:
    "The request of `checkNameAvailability` is the common types' model, unless it needs more than `name` and `type` or constrains the name.",
  fix: "Refer to `CheckNameAvailabilityRequest` and `CheckNameAvailabilityResponse` of the common types.",
  severity: "suggestion",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  example: [{ at: nameCheck(), bad: nameCheckOf({ name: { type: "string" }, type: { type: "string" } }) }],
  check(api, report) {
    for (const operation of nameChecksOf(api)) {
      const request = operation.body?.schema;
      const name = request?.property("name");
      if (!request || !name || !request.property("type") || request.properties.size > 2) continue;
      if (isCommonType(name.node) || name.get("pattern").exists) continue;
      report({
        at: request.node,
        deciding: name.node,
        because: name.lacks("pattern"),
        operations: [operation],
        message: `${code(operation.label)} declares its own copy of the standard request.`,
      });
    }
  },
};
