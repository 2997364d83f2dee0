import { code } from "../../api/phrases.ts";
import { armPathsOf, misplacedNameOf } from "../paths/arm-paths.ts";
import type { Rule } from "../rule.ts";
import { gear } from "../sample.ts";
import { actionsOf } from "./creation.ts";

export const actionPath: Rule = {
  id: "RPC-POST-V1-01",
  title: "A POST is a named action",
  statement:
    "The path of a POST ends in the fixed name of an action, right after a resource's name or the provider's namespace; permissions are granted by that name.",
  fix: "End the path in `/{resourceName}/actionName`.",
  severity: "blocking",
  category: "operations",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["PathForResourceAction"],
  example: [{ at: gear("post"), bad: { operationId: "Gears_Turn", responses: { 204: { description: "Turned." } } } }],
  check(api, report) {
    const actions = new Set(actionsOf(api));
    for (const entry of armPathsOf(api)) {
      const post = entry.operations.find((operation) => actions.has(operation));
      if (!post) continue;
      const [misplaced, last] = [misplacedNameOf(entry), entry.segments.at(-1) ?? ""];
      if (!misplaced && !entry.isInstance) continue;
      const fault = misplaced
        ? `has ${code(misplaced)} where a type or an action belongs`
        : `ends in ${code(last)} where a resource's name stands, so it names no action`;
      report({ at: post.node, operations: [post], message: `The path of ${code(post.label)} ${fault}.` });
    }
  },
};
