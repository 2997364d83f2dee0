import { isTemplate } from "../../api/arm-path.ts";
import { code } from "../../api/phrases.ts";
import { isListOperation, pageFact } from "../../api/resource.ts";
import { parameterFor } from "../lifecycle/gaps.ts";
import type { Rule } from "../rule.ts";
import { putOf, widgetPath } from "../sample.ts";
import { armPathsOf, misplacedNameOf, typeAt } from "./arm-paths.ts";

const camelCase = /^[a-z][a-zA-Z0-9]*$/;
const plural = /(s|data|information|metadata|media|criteria|children|people|teeth|indices|software|hardware)(v?\d+)?$/i;

function faultOf(name: string, isNamedByClients: boolean): string | undefined {
  if (!camelCase.test(name)) return "is not in camelCase";
  if (!isNamedByClients) return undefined;
  if (/^(resources|items|objects|entities)$/.test(name)) return "does not say what it holds";
  return plural.test(name) ? undefined : "is not plural";
}

export const typeNames: Rule = {
  id: "PATH-TYPE-NAME",
  title: "Resource types are camelCase, plural and specific",
  statement:
    "A resource type in a path is in camelCase, is plural unless it is a singleton, and says what it is: not `resources`, `items` or `objects`.",
  fix: "Rename the type, as in `virtualMachines`.",
  severity: "blocking",
  category: "naming",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  lintDiff: ["PathResourceTypeNameCamelCase"],
  example: [{ at: ["paths", `${widgetPath}/SpareGears/{gearName}`], bad: putOf("Gear") }],
  check(api, report) {
    for (const entry of armPathsOf(api)) {
      const { segments, node, operations } = entry;
      // Once a path is out of step, only its first segment is surely a type.
      const typesAndNames = misplacedNameOf(entry) ? segments.slice(0, 1) : segments;
      const list = operations.find(isListOperation);
      const put = operations.find(({ method }) => method === "put");
      for (const [index, name] of typesAndNames.entries()) {
        const isLast = index === segments.length - 1;
        // A last segment with no name after it may be an action.
        if (index % 2 === 1 || isTemplate(name) || (isLast && !list)) continue;
        const next = segments[index + 1] ?? "";
        const isNamedByClients =
          index === segments.length - 2 &&
          isTemplate(next) &&
          !!put &&
          !parameterFor(put, next)?.schema.get("enum").exists;
        const fault = faultOf(name, isNamedByClients);
        if (fault)
          report({
            at: node,
            because: [put?.node, isLast ? pageFact(list?.result) : undefined],
            ...(camelCase.test(name) && { lintDiff: [] }),
            element: typeAt(entry, index).toLowerCase(),
            message: `The type ${code(name)} ${fault}.`,
          });
      }
    }
  },
};
