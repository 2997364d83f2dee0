import { misfitsOf } from "../../api/examples/misfits.ts";
import { code } from "../../api/phrases.ts";
import { pageItems } from "../../api/resource.ts";
import type { Rule } from "../rule.ts";
import { sampleExample } from "../sample.ts";
import { idMismatchOf } from "./id-mismatch.ts";
import { returnedResources } from "./returned-resources.ts";

export const resourceIdAgrees: Rule = {
  id: "EX-RESOURCE-ID",
  title: "An example's id, name and type agree",
  statement: "A resource in an example has a complete `id`, and the `name` and `type` that this id spells out.",
  fix: "Give the resource its full id, and take its name and type from that.",
  severity: "warning",
  category: "documentation",
  perspective: "sdk",
  profile: "arm",
  example: [
    {
      file: sampleExample("Gears_Get"),
      at: ["responses", "200", "body", "type"],
      bad: "Contoso.Widgets/gears",
      good: "Contoso.Widgets/widgets/gears",
    },
  ],
  async check(api, report) {
    const misfits = (await misfitsOf(api)).filter(({ kind, at }) => kind === "format" && at.key === "id");
    const malformed = new Set(misfits.map(({ at }) => at.parent?.value));
    for (const { resource, operation } of returnedResources(api)) {
      const mismatch = idMismatchOf(resource);
      // An id that does not even have its declared format is EX-FORMAT's to report.
      if (!mismatch || malformed.has(resource.value)) continue;
      const { at, expected } = mismatch;
      const message =
        expected === undefined
          ? `The \`id\` in an example of ${code(operation.label)} is not a complete resource id.`
          : `In an example of ${code(operation.label)}, the \`id\` says that the ${code(at.key)} is ${code(expected)}, not ${code(at.text ?? "")}.`;
      const model = pageItems(operation.result)?.items ?? operation.result;
      const format = model?.property("id")?.fact("format") ?? model?.lacks("properties", "id");
      report({
        at,
        because: [resource.get("id"), model?.definition, model?.opaque ? undefined : format],
        element: "resource",
        ...(expected && { edits: [{ at, value: expected }] }),
        operations: [operation],
        message,
      });
    }
  },
};
