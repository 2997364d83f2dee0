import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { putOf } from "../sample.ts";
import { locatedWritesOf } from "./arm-paths.ts";

/** Other variables, such as `{rootScope}`, may well stand for a resource group. */
const extended = /\/providers\/|^\/?\{(scope|resource(Uri|Id|Scope))\}$/i;

export const extensionIsNotTracked: Rule = {
  id: "RPC-Uri-V1-12",
  title: "An extension resource is not tracked",
  statement:
    "A resource that hangs on another provider's resource, or on any scope, does not require `location`: it takes that of what it extends.",
  fix: "Base the model on `ProxyResource`.",
  severity: "blocking",
  lesser: "A resource that extends another should not let clients set a `location`, even an optional one.",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["TrackedExtensionResourcesAreNotAllowed"],
  example: [
    {
      at: ["paths", "/{resourceUri}/providers/Contoso.Widgets/notes/{noteName}"],
      bad: putOf("Widget"),
      good: putOf("Gear"),
    },
  ],
  check(api, report) {
    for (const { tracked, put, prefix, pathNode, type } of api.resources) {
      if (!tracked || !put || !extended.test(prefix)) continue;
      report({
        at: pathNode,
        because: [tracked, put.node],
        message: `${code(type)} extends another resource, but requires \`location\`.`,
      });
    }
    for (const { node, because, type, prefix } of locatedWritesOf(api)) {
      if (extended.test(prefix))
        report({
          at: node,
          because,
          lesser: true,
          message: `${code(type)} extends another resource, but takes a \`location\` of its own.`,
        });
    }
  },
};
