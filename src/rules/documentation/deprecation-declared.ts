import { keysOf } from "../../api/fact.ts";
import { labelOf } from "../../api/fields.ts";
import type { Node } from "../../api/node.ts";
import { code } from "../../api/phrases.ts";
import { memberOf } from "../../source/json.ts";
import type { Rule } from "../rule.ts";
import { gear } from "../sample.ts";

const announced =
  /^\W*deprecated\b(?! (?:\w+s|\w+ing)\b)|(?<!\b(?:whether|if|when|once) )\bthis (?:operation|api|endpoint|method|parameter|property|field) (?:is|has been) (?:now )?deprecated\b/i;

function announces({ value }: Node, key: string): string | undefined {
  const text = memberOf(value, key);
  return typeof text === "string" && /deprecated/i.test(text) && announced.test(text) ? key : undefined;
}

export const deprecationDeclared: Rule = {
  id: "DEPRECATION-DECLARED",
  title: "A deprecation is declared, not only described",
  statement:
    "What is described as deprecated has `deprecated: true`, so that clients warn those who use it. Swagger allows that on operations; OpenAPI 3 on parameters and schemas too.",
  fix: "Add `deprecated: true`.",
  severity: "warning",
  category: "documentation",
  perspective: "sdk",
  profile: "any",
  heuristic: true,
  example: [
    {
      at: gear("get", "description"),
      bad: "Deprecated: list the gears instead.",
      good: "Deprecated: list the gears instead.",
    },
    { at: gear("get", "deprecated"), good: true },
  ],
  check(api, report) {
    const isSwagger = api.specs[0]?.dialect === "2.0";
    const parameters = isSwagger
      ? []
      : api.operations.flatMap((operation) => operation.parameters.map(({ node }) => node));
    const schemas = isSwagger ? [] : api.schemas.map(({ node }) => node).filter(({ ref }) => ref === undefined);
    for (const node of [...api.operations.map((operation) => operation.node), ...parameters, ...schemas]) {
      const key = announces(node, "description") ?? announces(node, "summary");
      // A branch or a parameter's schema is covered by the mark on what holds it.
      if (!key || [node, node.parent, node.parent?.parent].some((one) => one?.get("deprecated").isTrue)) continue;
      report({
        at: node.get(key),
        deciding: keysOf(node),
        because: node.has("deprecated") ? node.get("deprecated") : undefined,
        message: `${code(node.get("operationId").text ?? labelOf(node))} is described as deprecated, but is not marked so.`,
        edits: [{ at: node.get("deprecated"), value: true }],
      });
    }
  },
};
