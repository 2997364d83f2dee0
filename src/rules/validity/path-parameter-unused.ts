import { code } from "../../api/phrases.ts";
import { removing } from "../edits.ts";
import type { Rule } from "../rule.ts";
import { widget } from "../sample.ts";
import { parameterList, pathMismatch } from "./path-templates.ts";

export const pathParameterUnused: Rule = {
  id: "PATH-PARAMETER-UNUSED",
  title: "Every path parameter has a place in the path",
  statement: "A parameter with `in: path` appears in its operation's path as `{name}`.",
  fix: "Remove the parameter, or give it a place in the path.",
  severity: "blocking",
  category: "validity",
  perspective: "sdk",
  profile: "any",
  example: [{ at: widget("get", "parameters", "4"), bad: { $ref: "#/parameters/GearName" } }],
  check(api, report) {
    for (const operation of api.operations) {
      const { undeclared, unused } = pathMismatch(operation);
      // One of each is a misspelling, which PATH-PARAMETER-UNDECLARED reports.
      if (undeclared.length === 1 && unused.length === 1) continue;
      for (const { use, name } of unused) {
        report({
          at: use,
          because: parameterList(operation),
          message: `${code(name)} is a path parameter of ${code(operation.label)}, but the path has no ${code(`{${name}}`)}.`,
          edits: [removing(use)],
          operations: [operation],
        });
      }
    }
  },
};
