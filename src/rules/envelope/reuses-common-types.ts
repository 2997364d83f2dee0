import { code } from "../../api/phrases.ts";
import { pageItems } from "../../api/resource.ts";
import { isCommonType, isOperationsApi } from "../operations/kinds.ts";
import type { Rule } from "../rule.ts";
import { definition } from "../sample.ts";

/** Each standard model, with a property by which a copy is told from a namesake. */
const standard = new Map([
  ["resource", "id"],
  ["trackedresource", "location"],
  ["proxyresource", "id"],
  ["systemdata", "createdAt"],
  ["managedserviceidentity", "principalId"],
  ["userassignedidentity", "clientId"],
]);

export const reusesCommonTypes: Rule = {
  id: "COMMON-TYPES-REUSE",
  title: "Standard models come from the common types",
  statement:
    "A spec refers to the common types for Azure's standard models, such as `TrackedResource`, `SystemData`, `OperationListResult` and `ManagedServiceIdentity`, and does not declare copies.",
  fix: "Refer to the model in `common-types/resource-management` and remove the copy.",
  severity: "suggestion",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["OperationsApiSchemaUsesCommonTypes"],
  example: [
    {
      at: definition("SystemData"),
      bad: { type: "object", properties: { createdAt: { type: "string", format: "date-time" } } },
    },
  ],
  check(api, report) {
    for (const operation of api.operations.filter(isOperationsApi)) {
      const items = pageItems(operation.result);
      if (!items || !operation.result || isCommonType(items.node)) continue;
      const message = `${code(operation.label)} returns its own copy of \`OperationListResult\`.`;
      report({ at: operation.result.node, deciding: items.node, operations: [operation], message });
    }
    for (const schema of api.specs.flatMap((spec) => spec.definitions)) {
      const { node } = schema;
      const sign = standard.get(node.key.toLowerCase());
      const field = sign === undefined ? undefined : schema.property(sign);
      if (field && !isCommonType(field.node))
        report({
          at: node,
          because: field.node,
          lintDiff: [],
          message: `${code(node.key)} is a copy of a model in the common types.`,
        });
    }
  },
};
