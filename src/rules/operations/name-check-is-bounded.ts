import { code, listOf } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { nameCheck, nameCheckOf } from "../sample.ts";
import { isCommonType, nameChecksOf } from "./kinds.ts";

export const nameCheckIsBounded: Rule = {
  id: "CNA-004",
  title: "A name check constrains the name",
  statement:
    "Where a service declares its own request for `checkNameAvailability`, the `name` has a `pattern` and a `maxLength`, since it goes into a look-up across all customers.",
  fix: "Give `name` the `pattern` and `maxLength` of the resource's name.",
  severity: "warning",
  category: "security",
  perspective: "security",
  profile: "arm",
  example: [
    {
      at: nameCheck(),
      bad: nameCheckOf({ name: { type: "string" } }),
      good: nameCheckOf({ name: { type: "string", pattern: "^[a-z]+$", maxLength: 63 } }),
    },
  ],
  check(api, report) {
    for (const operation of nameChecksOf(api)) {
      const name = operation.body?.schema?.property("name");
      // The common model has neither, and CNA-003 recommends it.
      if (!name || isCommonType(name.node)) continue;
      const missing = ["pattern", "maxLength"].filter((keyword) => !name.get(keyword).exists);
      if (missing.length === 0) continue;
      report({
        at: name.node,
        deciding: missing.map((keyword) => name.lacks(keyword)),
        operations: [operation],
        message: `The \`name\` that ${code(operation.label)} checks lacks ${listOf(missing)}.`,
      });
    }
  },
};
