import { code } from "../../api/phrases.ts";
import { Spec } from "../../api/spec.ts";
import type { Rule } from "../rule.ts";
import { parameterList, pathMismatch } from "./path-templates.ts";

export const pathParameterUndeclared: Rule = {
  id: "PATH-PARAMETER-UNDECLARED",
  title: "Every name in a path is a declared parameter",
  statement: "Each `{name}` in a path is declared, with `in: path`, by the path or by each of its operations.",
  fix: "Declare the parameter with `in: path` and `required: true`, under exactly the name in the path.",
  severity: "blocking",
  category: "validity",
  perspective: "sdk",
  profile: "any",
  example: [{ at: ["parameters", "GearName", "name"], bad: "gear", good: "gearName" }],
  check(api, report) {
    for (const operation of api.operations) {
      const { undeclared, unused } = pathMismatch(operation);
      const stray = undeclared.length === 1 && unused.length === 1 ? unused[0] : undefined;
      for (const name of undeclared) {
        const instead = stray ? `; it declares ${code(stray.name)} instead` : "";
        report({
          at: stray && Spec.of(stray.node.document) === operation.spec ? stray.node.get("name") : operation.pathNode,
          deciding: parameterList(operation),
          because: operation.node,
          edits: stray && [{ at: stray.node.get("name"), value: name }],
          detail: name,
          message: `${code(operation.label)} does not declare the ${code(`{${name}}`)} in its path${instead}.`,
          operations: [operation],
        });
      }
    }
  },
};
