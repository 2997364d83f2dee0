import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { widgetPath } from "../sample.ts";

export const parameterNameDescriptive: Rule = {
  id: "PARAMETER-NAME-DESCRIPTIVE",
  title: "A path parameter says what it names",
  statement:
    "A path parameter is named for what it identifies, as `widgetName` is, and not just `name` or `id`: it becomes an argument beside the names of the resource's parents.",
  fix: "Name it for its resource type.",
  severity: "warning",
  category: "naming",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  example: [
    { at: ["paths", `${widgetPath}/belts/{name}`], bad: {} },
    { at: ["paths", `${widgetPath}/belts/{beltName}`], good: {} },
  ],
  check(api, report) {
    for (const at of api.specs.flatMap(({ paths }) => paths)) {
      for (const [, type = "", name = ""] of at.key.matchAll(/\/(\w+)\/\{(name|id|param\d*|[a-z])\}/gi)) {
        report({
          at,
          element: `${type.toLowerCase()} ${name}`,
          message: `${code(`{${name}}`)} does not say that it names one of the ${code(type)}.`,
        });
      }
    }
  },
};
