import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { widgetPath } from "../sample.ts";
import { armPathOf, operationsBy } from "./kinds.ts";

const fetchesSecrets =
  /^(get|fetch|retrieve|read|show)\w*(keys?|secrets?|credentials?|connectionStrings?|passwords?)$|^(keys|secrets|credentials)$/i;

export const secretActionIsAList: Rule = {
  id: "RPC-POST-V1-10",
  title: "Actions that fetch secrets start with `list`",
  statement:
    "An action that only fetches keys, secrets or credentials has a name that starts with `list`, since templates can call no other.",
  fix: "Rename the action, as in `listKeys`.",
  severity: "warning",
  category: "naming",
  perspective: "operations",
  profile: "arm",
  heuristic: true,
  example: [
    {
      at: ["paths", `${widgetPath}/getKeys`],
      bad: {
        post: {
          operationId: "Widgets_GetKeys",
          responses: { 200: { description: "The keys.", schema: { type: "object" } } },
        },
      },
    },
  ],
  check(api, report) {
    for (const operation of operationsBy(api, "post")) {
      const action = armPathOf(operation)?.segments.at(-1) ?? "";
      if (!fetchesSecrets.test(action) || !operation.result || operation.longRunning.isTrue) continue;
      report({
        at: operation.pathNode,
        because: [operation.result.node, operation.longRunning],
        operations: [operation],
        message: `Templates cannot call ${code(action)}.`,
      });
    }
  },
};
