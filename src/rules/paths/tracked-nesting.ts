import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { gearPath, putOf } from "../sample.ts";
import { locatedWritesOf } from "./arm-paths.ts";

export const trackedNesting: Rule = {
  id: "RPC-Put-V1-19",
  title: "Tracked resources nest at most three deep",
  statement: "A tracked resource is at most three types below its provider.",
  fix: "Move it up, or make it a proxy resource.",
  severity: "blocking",
  lesser:
    "A resource more than three types below its provider should take no `location` and `tags`, since it cannot be tracked.",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["TrackedResourceBeyondsThirdLevel"],
  example: [{ at: ["paths", `${gearPath}/teeth/{toothName}/coats/{coatName}`], bad: putOf("Widget") }],
  check(api, report) {
    for (const { tracked, put, depth, pathNode, type } of api.resources) {
      if (tracked && put && depth > 3)
        report({
          at: pathNode,
          because: [tracked, put.node],
          message: `The tracked resource ${code(type)} is nested ${depth} deep.`,
        });
    }
    for (const { node, because, type, segments, tags } of locatedWritesOf(api)) {
      if (segments.length > 6 && tags)
        report({
          at: node,
          because: [because, tags.node],
          lesser: true,
          message: `${code(type)} takes \`location\` and \`tags\`, but is nested too deep to be tracked.`,
        });
    }
  },
};
