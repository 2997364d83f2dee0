import { type Field, patchFields, putFields, settable } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import type { Json } from "../../source/json.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

const statedDefault = /\bdefault(?:s to| value is| is|:) ['"`]?([\w.-]*\w)['"`]?(?: \w+)?(?:\.(?:\s|$)|$)/i;
const retries = { type: "integer", description: "How often to try again. Defaults to 3." };

/** The word as a value of the field, if it plainly is one. */
function literalOf(word: string, { type, schema }: Field): Json | undefined {
  if (type === "boolean") return /^(true|false)$/i.test(word) ? /^t/i.test(word) : undefined;
  if (type === "integer" || type === "number") return Number.isFinite(Number(word)) ? Number(word) : undefined;
  return schema
    .get("enum")
    .children()
    .find(({ text }) => text?.toLowerCase() === word.toLowerCase())?.value;
}

export const defaultIsDeclared: Rule = {
  id: "OAPI022",
  title: "A default is declared, not only described",
  statement:
    "A property of a PUT body whose description names a default declares it with `default`, so that What-If does not show the service's filling it in as a change.",
  fix: "Declare the `default`.",
  severity: "blocking",
  category: "schemas",
  perspective: "operations",
  profile: "arm",
  heuristic: true,
  example: [{ at: property("WidgetProperties", "retryCount"), bad: retries, good: { ...retries, default: 3 } }],
  check(api, report) {
    // RPC-Patch-V1-10 forbids a default on what a PATCH body shares.
    const patched = new Set(patchFields(api).map(({ node }) => node.value));
    for (const field of putFields(api)) {
      const { name, node, schema, says, description, step } = field;
      const word = statedDefault.exec(says)?.[1];
      const value = word === undefined ? undefined : literalOf(word, field);
      if (value === undefined || schema.get("default").exists || patched.has(node.value)) continue;
      if (says.match(/default/gi)?.length !== 1) continue;
      report({
        at: node,
        deciding: schema.lacks("default"),
        because: [description, settable(step)],
        message: `${code(name)} is said to default to ${code(String(value))}, but declares no \`default\`.`,
      });
    }
  },
};
