import { code } from "../../api/phrases.ts";
import { fixedNamesOf, namesakesOf, parameterFor } from "../lifecycle/gaps.ts";
import type { Rule } from "../rule.ts";
import { putOf, widgetPath } from "../sample.ts";

export const singletonName: Rule = {
  id: "SINGLETON-NAME",
  title: "A singleton is named `default`",
  statement: "A resource type that has only one instance names it `default` or `current`.",
  fix: "Name the instance `default`.",
  severity: "warning",
  category: "naming",
  perspective: "sdk",
  profile: "arm",
  example: [{ at: ["paths", `${widgetPath}/settings/main`], bad: putOf("Gear") }],
  check(api, report) {
    for (const resource of api.resources) {
      const { put, pathNode, type, segments } = resource;
      const [name, ...others] = (put && fixedNamesOf(resource)) ?? [];
      if (!put || name === undefined || others.length > 0 || /^(default|current)$/i.test(name)) continue;
      if (namesakesOf(api, resource).some((other) => other.segments.at(-1) !== segments.at(-1))) continue;
      const listed = parameterFor(put, segments.at(-1) ?? "")?.schema.get("enum");
      report({
        at: listed ?? pathNode,
        because: put.node,
        message: `The only instance of ${code(type)} is named ${code(name)}.`,
      });
    }
  },
};
