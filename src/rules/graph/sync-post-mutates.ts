import { code } from "../../api/phrases.ts";
import { wordsOf } from "../../contract/secrecy.ts";
import type { Rule } from "../rule.ts";
import { widgetPath } from "../sample.ts";
import { pathItem } from "./sample-paths.ts";

const editingVerbs = new Set("update set change modify edit configure rename resize scale enable disable".split(" "));
/** Credentials are rightly changed by an action, which has a permission of its own. */
const credentials = /key|secret|password|credential|token|certificate/i;

export const syncPostMutates: Rule = {
  id: "GRAPH-SYNC-POST-MUTATES",
  title: "A synchronous action does not edit a tracked resource",
  statement:
    "The settings of a tracked resource are changed by PUT or PATCH, not by a synchronous POST, which templates, Azure Policy and what-if do not see as a write.",
  fix: "Make the change a PATCH of the resource; if it takes time and is no setting, make the action long-running.",
  severity: "warning",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  heuristic: true,
  example: [{ at: ["paths", `${widgetPath}/setColor`], bad: pathItem("post", "Widgets_SetColor") }],
  check(api, report) {
    for (const { tracked, actions, type } of api.resources) {
      for (const action of tracked ? actions : []) {
        const name = /([^/?]+)\/?(\?|$)/.exec(action.path)?.[1] ?? "";
        const isSync = !action.longRunning.isTrue && !action.response("202");
        if (!isSync || !editingVerbs.has(wordsOf(name)[0] ?? "") || credentials.test(name)) continue;
        report({
          at: action.node,
          deciding: action.longRunning,
          because: [tracked, action.node.at("responses", "202")],
          operations: [action],
          message: `Going by its name, the synchronous action ${code(name)} edits the tracked resource ${code(type)}.`,
        });
      }
    }
  },
};
