import { inheritanceAbove } from "../../api/holders.ts";
import { code } from "../../api/phrases.ts";
import { modelName } from "../operations/model-difference.ts";
import type { Rule } from "../rule.ts";
import { definition } from "../sample.ts";
import { envelopesOf, missingFrom } from "./envelopes.ts";

export const isMarkedResource: Rule = {
  id: "ENVELOPE-MARKED-AS-RESOURCE",
  title: "`x-ms-azure-resource` marks the resource",
  statement:
    "The model that a resource's PUT returns has `x-ms-azure-resource: true`, itself or through `allOf`; its `properties` bag does not.",
  fix: "Base the resource on `TrackedResource` or `ProxyResource` of the common types, and leave the bag unmarked.",
  severity: "blocking",
  lesser: "A base model called `Resource`, with a read-only `id`, should have `x-ms-azure-resource: true`.",
  category: "resources",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["XmsResourceInPutResponse", "ResourceHasXMsResourceEnabled"],
  example: [{ at: definition("WidgetProperties", "x-ms-azure-resource"), bad: true }],
  check(api, report) {
    const mark = "x-ms-azure-resource";
    const written = new Set(
      envelopesOf(api)
        .flatMap(({ resource }) => resource.put?.result?.parts ?? [])
        .map(({ value }) => value),
    );
    for (const base of api.specs.flatMap(({ definitions }) => definitions)) {
      const id = base.node.key === "Resource" ? base.property("id") : undefined;
      if (!id?.is("readOnly") || base.is(mark) || written.has(base.node.value)) continue;
      report({
        at: base.node,
        deciding: base.fact(mark),
        because: [id.get("readOnly"), inheritanceAbove(api, base.node)],
        lesser: true,
        lintDiff: ["ResourceHasXMsResourceEnabled"],
        message: `\`Resource\` is not marked with ${code(mark)}.`,
      });
    }
    for (const { resource, root, bag } of envelopesOf(api)) {
      const result = resource.put?.result;
      // A model without these needs the common base, which brings the mark; ENVELOPE-ID-NAME-TYPE says so.
      if (result && !result.is(mark) && !missingFrom(root, ["id", "name", "type"])) {
        report({
          at: result.definition,
          deciding: result.fact(mark),
          message: `${modelName(result)}, the model of ${code(resource.type)}, is not marked with ${code(mark)}.`,
        });
      }
      if (bag?.is(mark)) {
        report({
          at: bag.definition,
          deciding: bag.get(mark),
          message: `The \`properties\` of ${code(resource.type)} are marked as a resource of their own.`,
        });
      }
    }
  },
};
