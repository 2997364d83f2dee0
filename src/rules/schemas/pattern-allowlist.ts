import { labelOf } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";

/** The first negated class that the pattern matches text with, rather than looks around with. */
function negatedClass(pattern: string): string | undefined {
  const looking: boolean[] = [];
  for (const [token] of pattern.matchAll(/\\.|\[(?:\\.|[^\]\\])*\][*+{]?|\(\?<?[=!]|[()]/gs)) {
    if (token === ")") looking.pop();
    else if (token.startsWith("(")) looking.push(token !== "(");
    // Unrepeated, it only keeps a character from one position.
    else if (token.startsWith("[^") && !token.endsWith("]") && !looking.includes(true)) return token.slice(0, -1);
  }
  return undefined;
}

export const patternAllowlist: Rule = {
  id: "OAPI-PATTERN-ALLOWLIST",
  title: "A pattern lists what it allows",
  statement:
    "A `pattern` is not built on a repeated negated class such as `[^<>]+`, which lets in every character that nobody thought of: controls, quotes and look-alikes.",
  fix: "List the allowed characters, as in `^[A-Za-z0-9._-]+$`.",
  severity: "blocking",
  lesser:
    "A `pattern` should list what a segment may hold, rather than take anything up to its delimiter, as `[^/]+` does.",
  category: "security",
  perspective: "security",
  profile: "arm",
  example: [{ at: ["parameters", "GearName", "pattern"], bad: "^[^<>%&]+$", good: "^[a-z][a-z0-9-]*$" }],
  check(api, report) {
    for (const { node } of api.schemas) {
      const negated = node.has("pattern") && negatedClass(node.get("pattern").text ?? "");
      if (!negated) continue;
      report({
        at: node.get("pattern"),
        message: `The pattern of ${code(labelOf(node))} allows any character that ${code(negated)} does not name.`,
        // A segment of a path or an address is anything up to its delimiter.
        ...(/^\[\^(\\?[/@:.]|\\s)+\]$/.test(negated) && { lesser: true }),
      });
    }
  },
};
