import type { Api } from "../../api/api.ts";
import { isTemplate } from "../../api/arm-path.ts";
import { code } from "../../api/phrases.ts";
import { pageFact, pageItems } from "../../api/resource.ts";
import { versionFolderOf } from "../../api/version.ts";
import { readmeAbove, readmeBlocks } from "../../source/readme.ts";
import { missingFrom } from "../envelope/envelopes.ts";
import { allPathsOf } from "../lifecycle/gaps.ts";
import { armPathOf, isCommonType, isOperationsApi } from "../operations/kinds.ts";
import type { Rule } from "../rule.ts";
import { commonType } from "../sample.ts";
import { armPathsOf } from "./arm-paths.ts";

/** A readme tag may take the list from another folder. Whether each tag has it is for RPC-Operations-V1-TAG to say. */
function isPublishedWithOthers({ documents, version }: Api): boolean {
  const readme = version && readmeAbove(documents, version.folder);
  const isInside = (file: string) => versionFolderOf(file)?.folder === version?.folder;
  return (
    !!readme && readmeBlocks(readme).some(({ inputFiles }) => inputFiles.some(isInside) && !inputFiles.every(isInside))
  );
}

const ofSchema = ["OperationsApiResponseSchema"];

export const operationsApi: Rule = {
  id: "RPC-Operations-V1",
  title: "The provider lists its operations",
  statement:
    "Each version has `GET /providers/{namespace}/operations` at the tenant, which returns a page; custom roles are built from that list.",
  fix: "Add `GET /providers/{namespace}/operations`, returning `OperationListResult` of the common types.",
  severity: "blocking",
  lesser:
    "Each entry in the list of operations should have `name`, `display` and `isDataAction`, from which roles are built.",
  category: "operations",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["OperationsAPIImplementation", "OperationsApiTenantLevelOnly", ...ofSchema],
  example: [
    {
      at: ["paths", "/providers/Contoso.Widgets/operations"],
      good: {
        get: {
          operationId: "Operations_List",
          responses: { 200: { description: "A page.", schema: commonType("OperationListResult") } },
        },
      },
    },
  ],
  check(api, report) {
    const lists = api.allOperations.filter(isOperationsApi);
    const atTenant = lists.filter((operation) => armPathOf(operation)?.scope === "tenant");
    for (const operation of atTenant) {
      const { result, label } = operation;
      const entry = pageItems(result)?.items;
      const missing = entry?.properties.size ? missingFrom(entry, ["name", "display", "isDataAction"]) : undefined;
      if (missing && !isCommonType(missing.at)) {
        const { at, deciding, names } = missing;
        report({
          at,
          deciding,
          lesser: true,
          lintDiff: ofSchema,
          message: `The entries that ${code(label)} returns lack ${names}.`,
        });
      }
      if (!result || pageItems(result)) continue;
      const deciding = pageFact(result);
      report({
        at: result.node,
        deciding,
        lintDiff: ofSchema,
        operations: [operation],
        message: `${code(label)} does not return a page, with the array \`value\`.`,
      });
    }
    for (const { pathNode: at, label } of lists.filter((operation) => !atTenant.includes(operation))) {
      report({
        at,
        lintDiff: ["OperationsAPIImplementation", "OperationsApiTenantLevelOnly"],
        message: `${code(label)} lists the provider's operations, but not at the tenant.`,
      });
    }
    // A path that starts in any other way is not served through Resource Manager.
    const first = armPathsOf(api).find(
      ({ node, namespace }) => /^\/?(subscriptions|providers|\{)/i.test(node.key) && !isTemplate(namespace),
    );
    if (lists.length > 0 || !first?.node.parent || isPublishedWithOthers(api)) return;
    const path = `/providers/${first.namespace}/operations`;
    report({
      at: first.node.parent,
      deciding: first.node.parent.at(path, "get"),
      because: allPathsOf(api),
      element: "operations API",
      lintDiff: ["OperationsAPIImplementation"],
      message: `This version has no ${code(`GET ${path}`)}.`,
    });
  },
};
