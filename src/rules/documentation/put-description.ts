import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { gear } from "../sample.ts";

export const putDescription: Rule = {
  id: "PUT-DESCRIPTION",
  title: "A PUT is not described as only creating",
  statement:
    "The description of a PUT does not say that it only creates, since the same call replaces a resource that exists.",
  fix: 'Say "Creates or updates".',
  severity: "warning",
  category: "documentation",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  example: [{ at: gear("put", "description"), bad: "Creates a gear.", good: "Creates or replaces a gear." }],
  check(api, report) {
    for (const { method, node, label, spec } of api.operations) {
      const [at, summary] = [node.get("description"), node.get("summary")];
      if (method !== "put" || !/^creates? /i.test(at.text ?? "")) continue;
      if (/updat|replac|modif|overwrit|exist|chang|\bor\b/i.test(`${at.text} ${summary.text}`)) continue;
      // TypeSpec's templates supply these words themselves.
      if (spec.isGenerated && /^Create a \w+$/.test(at.text ?? "")) continue;
      const value = at.text?.replace(/^create(s?)/i, "$& or update$1");
      report({
        at,
        edits: [{ at, value }],
        because: summary,
        message: `${code(label)} is described as creating, but a PUT also replaces.`,
      });
    }
  },
};
