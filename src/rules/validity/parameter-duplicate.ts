import { isDeepStrictEqual } from "node:util";
import type { Node } from "../../api/node.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { gear } from "../sample.ts";

/** What two parameters must not share. Swagger allows one body, whatever its name. */
function slotOf(parameter: Node): string | undefined {
  const [name, location] = [parameter.get("name").text, parameter.get("in").text];
  if (name === undefined || location === undefined) return undefined;
  return location === "body" ? "the body" : `the ${location} parameter ${code(name)}`;
}

export const parameterDuplicate: Rule = {
  id: "PARAMETER-DUPLICATE",
  title: "A parameter is listed once",
  statement: "No list of parameters has two with the same name and location, or two bodies.",
  fix: "Remove one, or rename it.",
  severity: "blocking",
  category: "validity",
  perspective: "sdk",
  profile: "any",
  example: [
    { at: gear("get", "parameters", "5"), bad: { name: "gearName", in: "path", required: true, type: "string" } },
  ],
  check(api, report) {
    for (const owner of api.operations.flatMap(({ node }) => [node.parent, node])) {
      const first = new Map<string, { use: Node; node: Node }>();
      for (const use of owner?.get("parameters").children() ?? []) {
        const node = use.resolve();
        const slot = node && slotOf(node);
        if (!node || !slot) continue;
        const earlier = first.get(slot);
        if (!earlier) first.set(slot, { use, node });
        // Before 3.1 the official schema has exact copies reported already.
        else if (api.specs[0]?.dialect === "3.1" || !isDeepStrictEqual(earlier.use.value, use.value)) {
          report({
            at: use,
            deciding: [node, earlier.node].flatMap((one) => [one.get("name"), one.get("in")]),
            message: `This list already has ${slot}.`,
          });
        }
      }
    }
  },
};
