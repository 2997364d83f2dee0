import type { Method } from "../../api/operation.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { gear } from "../sample.ts";
import { nounsAndVerbs } from "./operation-ids.ts";

const verbs: Partial<Record<Method, string[]>> = {
  get: ["Get", "List"],
  put: ["Create"],
  patch: ["Update"],
  delete: ["Delete"],
};

/** Azure's own words for a look-up and for deleting what was kept for recovery. */
const customary: Partial<Record<Method, RegExp>> = { get: /^Check/, delete: /^Purge/ };

const counterparts = ["Get", "Put", "Patch", "Delete"].map((method) => `${method}InOperationName`);

export const operationIdVerb: Rule = {
  id: "OPERATION-ID-VERB",
  title: "An operation's verb fits its method",
  statement:
    "The verb of an `operationId` starts with `Get` or `List` for GET, `Create` for PUT, `Update` for PATCH and `Delete` for DELETE, so that all SDKs read alike.",
  fix: "Use the standard verb, unless SDKs have already shipped with this one.",
  severity: "warning",
  category: "naming",
  perspective: "sdk",
  profile: "arm",
  lintDiff: counterparts,
  example: [{ at: gear("delete", "operationId"), bad: "Gears_Remove", good: "Gears_Delete" }],
  check(api, report) {
    for (const { operation, verb, at } of nounsAndVerbs(api)) {
      const expected = verbs[operation.method];
      if (!expected || expected.some((word) => verb.toLowerCase().startsWith(word.toLowerCase()))) continue;
      if (customary[operation.method]?.test(verb)) continue;
      const method = operation.method.toUpperCase();
      report({
        at,
        lintDiff: counterparts.filter((name) => name.toUpperCase().startsWith(method)),
        message: `${code(operation.label)} is a ${method}, so its verb should start with ${expected.map(code).join(" or ")}.`,
      });
    }
  },
};
