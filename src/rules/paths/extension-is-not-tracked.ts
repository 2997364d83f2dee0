import { code } from "../phrases.ts";
import type { Rule } from "../rule.ts";
import { putOf } from "../sample.ts";

/** Other variables, such as `{rootScope}`, may well stand for a resource group. */
const extended = /\/providers\/|^\/?\{(scope|resource(Uri|Id|Scope))\}$/i;

export const extensionIsNotTracked: Rule = {
  id: "RPC-Uri-V1-12",
  title: "An extension resource is not tracked",
  statement:
    "A resource that hangs on another provider's resource, or on any scope, does not require `location`: it takes that of what it extends.",
  fix: "Base the model on `ProxyResource`.",
  severity: "blocking",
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
  },
};
