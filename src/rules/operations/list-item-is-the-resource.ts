import { code } from "../../api/phrases.ts";
import { pageItems } from "../../api/resource.ts";
import { namesakesOf } from "../lifecycle/gaps.ts";
import type { Rule } from "../rule.ts";
import { model, property } from "../sample.ts";
import { differenceOf } from "./model-difference.ts";

export const listItemIsTheResource: Rule = {
  id: "RPC-Get-V1-10",
  title: "A list holds what GET returns",
  statement: "The items of a list have the same properties as the resource that its GET returns.",
  fix: "Use the resource's model for the list's items.",
  severity: "blocking",
  category: "operations",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["GetCollectionResponseSchema"],
  example: [{ at: property("GearList", "value", "items"), bad: model("GearProperties"), good: model("Gear") }],
  check(api, report) {
    for (const resource of api.resources) {
      const { get, lists } = resource;
      const whole = get?.result;
      // Where one type has several paths, which of them a list belongs to is not known.
      if (!get || !whole || namesakesOf(api, resource).length > 1) continue;
      for (const { operation } of lists) {
        const item = pageItems(operation.result)?.items;
        const difference = item && differenceOf(item, whole);
        if (!item || !difference) continue;
        const message = `${code(operation.label)} does not list what ${code(get.label)} returns: ${difference.text}.`;
        report({ at: item.node, deciding: difference.fact, operations: [operation, get], message });
      }
    }
  },
};
