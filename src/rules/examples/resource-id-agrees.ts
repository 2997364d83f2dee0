import { parseArmPath } from "../../api/arm-path.ts";
import { code } from "../phrases.ts";
import type { Rule } from "../rule.ts";
import { sampleExample } from "../sample.ts";
import { returnedResources } from "./returned-resources.ts";

export const resourceIdAgrees: Rule = {
  id: "EX-RESOURCE-ID",
  title: "An example's id, name and type agree",
  statement: "A resource in an example has a complete `id`, and the `name` and `type` that this id spells out.",
  fix: "Give the resource its full id, and take its name and type from that.",
  severity: "warning",
  category: "documentation",
  perspective: "sdk",
  profile: "arm",
  example: [
    {
      file: sampleExample("Gears_Get"),
      at: ["responses", "200", "body", "type"],
      bad: "Contoso.Widgets/gears",
      good: "Contoso.Widgets/widgets/gears",
    },
  ],
  check(api, report) {
    for (const { resource, operation } of returnedResources(api)) {
      const [id, name, type] = [resource.get("id"), resource.get("name"), resource.get("type")];
      const found = { because: id, element: "resource", operations: [operation] };
      const path = id.text?.startsWith("/") ? parseArmPath(id.text) : undefined;
      if (!path?.isInstance) {
        report({
          ...found,
          at: id,
          message: `The \`id\` in an example of ${code(operation.label)} is not a complete resource id.`,
        });
        continue;
      }
      // A child's name may be written with its parents'.
      const names = path.segments.filter((_, index) => index % 2 === 1);
      const isNamed =
        name.text === undefined || `/${names.join("/")}`.toLowerCase().endsWith(`/${name.text.toLowerCase()}`);
      const isTyped = type.text === undefined || type.text.toLowerCase() === path.type.toLowerCase();
      const [at, value] = isNamed ? [type, path.type] : [name, names.at(-1) ?? ""];
      if (!isNamed || !isTyped)
        report({
          ...found,
          at,
          edits: [{ at, value }],
          message: `In an example of ${code(operation.label)}, the \`id\` says that the ${code(at.key)} is ${code(value)}, not ${code(at.text ?? "")}.`,
        });
    }
  },
};
