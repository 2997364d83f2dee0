import type { ExampleMisfit } from "../../api/examples/misfits.ts";
import type { Node } from "../../api/node.ts";
import { code } from "../../api/phrases.ts";
import { groupBy } from "../../contract/maps.ts";
import { isList } from "../../source/json.ts";
import type { Report } from "../rule.ts";

const aboveNames = /^\/(parameters|responses(\/\w+(\/body)?)?)$/;

/** As in `properties.gears[].size`, from the body or the parameter down. */
function nameOf(node: Node, body: Node | undefined): string {
  if (node === body) return "body";
  const { key, parent } = node;
  const above = parent?.parent && parent !== body && !aboveNames.test(parent.pointer) ? nameOf(parent, body) : "";
  return isList(parent?.value) ? `${above}[]` : above ? `${above}.${key}` : key;
}

/** One wrong value, repeated in an example's request and responses or in every item of a list, is one finding. */
export function reportMisfits(misfits: readonly ExampleMisfit[], report: Report): void {
  // An example that several operations refer to has its fault once.
  const faults = groupBy(misfits, ({ at, problem }) => `${at.document.file}#${at.pointer} ${problem}`);
  for (const sharers of faults.values()) {
    const [{ kind, at, problem, because, operation, body }] = sharers;
    const name = nameOf(at, body);
    const parameter = `${operation.body?.node.get("name").text}.`;
    // TypeSpec calls a PATCH's body `properties`, which is also how the names in a response begin.
    const isSent = at.pointer.startsWith("/parameters/") && name.startsWith(parameter);
    const inBody = isSent ? name.slice(parameter.length) : name;
    report({
      at,
      because,
      element: `${at.document === operation.node.document ? operation.label : ""} ${inBody} ${kind}`.trim(),
      message: `In an example of ${code(operation.label)}, ${code(name)} ${problem.replace(" NOT ", " not ").replace(/"(.*)"/, (_, quoted: string) => code(quoted))}.`,
      operations: sharers.map((misfit) => misfit.operation),
    });
  }
}
