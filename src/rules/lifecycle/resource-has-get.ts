import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { gear, model } from "../sample.ts";
import { gapFor } from "./gaps.ts";

export const resourceHasGet: Rule = {
  id: "RPC-Get-V1-04",
  title: "A resource can be read",
  statement: "A resource that can be created or updated has a GET operation at its own path.",
  fix: "Add a GET operation at this path.",
  severity: "blocking",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["AllResourcesMustHaveGetOperation"],
  example: [
    {
      at: gear("get"),
      good: { operationId: "Gears_Get", responses: { 200: { description: "The gear.", schema: model("Gear") } } },
    },
  ],
  check(api, report) {
    for (const resource of api.resources) {
      const write = resource.put ?? resource.patch;
      const at = write && gapFor(api, resource, "get");
      if (at)
        report({
          at,
          because: write.node,
          message: `${code(write.label)} writes ${code(resource.type)}, but no GET reads it.`,
        });
    }
  },
};
