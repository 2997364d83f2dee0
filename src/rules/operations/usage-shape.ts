import { code } from "../../api/phrases.ts";
import { pageItems } from "../../api/resource.ts";
import { missingFrom } from "../envelope/envelopes.ts";
import type { Rule } from "../rule.ts";
import { model } from "../sample.ts";
import { operationsBy } from "./kinds.ts";

export const usageShape: Rule = {
  id: "USAGE-SHAPE",
  title: "Usages have the standard shape",
  statement:
    "Each item of `locations/{location}/usages` has `id`, `name`, `unit`, `limit` and `currentValue`, from which Azure shows quotas.",
  fix: "Add the missing properties to the usage model.",
  severity: "blocking",
  category: "operations",
  perspective: "operations",
  profile: "arm",
  example: [
    {
      at: ["paths", "/subscriptions/{subscriptionId}/providers/Contoso.Widgets/locations/{location}/usages", "get"],
      bad: { operationId: "Usages_List", responses: { 200: { description: "A page.", schema: model("GearList") } } },
    },
  ],
  check(api, report) {
    for (const operation of operationsBy(api, "get")) {
      const usage = /\/locations\/[^/]+\/usages\/?$/i.test(operation.path)
        ? pageItems(operation.result)?.items
        : undefined;
      const gap = usage && missingFrom(usage, ["id", "name", "unit", "limit", "currentValue"]);
      if (gap)
        report({
          at: gap.at,
          deciding: gap.deciding,
          operations: [operation],
          message: `The usages that ${code(operation.label)} returns lack ${gap.names}.`,
        });
    }
  },
};
