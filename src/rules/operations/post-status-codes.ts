import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { widgetPath } from "../sample.ts";
import { actionsOf } from "./creation.ts";
import { reportStatusCodes } from "./status-codes.ts";

export const postStatusCodes: Rule = {
  id: "RPC-POST-V1-02",
  title: "POST answers 200 with a body, or 204 without",
  statement:
    "A POST ends in either 200 with a schema or 204 without one, and has no other success code but 202 when it is long-running.",
  fix: "Declare 200 with a schema if the action returns something, else 204.",
  severity: "blocking",
  category: "operations",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["PostResponseCodes"],
  example: [{ at: ["paths", `${widgetPath}/restart`, "post", "responses", "200"], bad: { description: "Restarted." } }],
  check(api, report) {
    for (const operation of actionsOf(api)) {
      const [full, empty] = [operation.response("200"), operation.response("204")];
      const [name, operations] = [code(operation.label), [operation]];
      const isAsync = operation.longRunning.isTrue || !!operation.response("202");
      const required = isAsync || full || empty ? [] : ["200"];
      const because = [
        operation.longRunning,
        operation.node.at("responses", "202"),
        operation.node.at("responses", "204"),
      ];
      reportStatusCodes(
        operation,
        { required, optional: ["200", "202", "204"], because: required.length > 0 ? because : [] },
        report,
      );
      // An empty 200 in the place of a missing 202 is one fault, which RPC-Async-V1-11 reports.
      if (full && !full.schema && operation.longRunning.isTrue && !operation.response("202")) continue;
      if (full && !full.schema)
        report({ at: full.schemaNode, operations, message: `${name} answers \`200\` with no body.` });
      else if (empty?.schema)
        report({ at: empty.schemaNode, operations, message: `${name} answers \`204\` with a body.` });
      else if (full && empty)
        report({ at: empty.use, because: full.use, operations, message: `${name} declares both \`200\` and \`204\`.` });
    }
  },
};
