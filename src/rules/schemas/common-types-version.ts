import type { Node } from "../../api/node.ts";
import { referencesIn } from "../../api/references-in.ts";
import type { Rule } from "../rule.ts";
import { commonType, gear } from "../sample.ts";

const versionIn = (holder: Node) => Number(/common-types\/resource-management\/v(\d+)\//.exec(holder.ref ?? "")?.[1]);

/** By this year's versions, v3 had long been out. */
const firstYearPastV2 = "2023";

const errorIn = (version: string) => ({ $ref: commonType("ErrorResponse").$ref.replace("v6", version) });

export const commonTypesVersion: Rule = {
  id: "SCHEMA-COMMON-TYPES-VERSION",
  title: "One current version of the common types",
  statement:
    "A spec refers to one version of the common types, since two give SDKs two models of one name; and an API version from 2023 on uses v3 or later.",
  fix: "Refer to the same version throughout, the newest if you can.",
  severity: "warning",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["LatestVersionOfCommonTypesMustBeUsed"],
  example: [{ at: gear("get", "responses", "default", "schema"), bad: errorIn("v3"), good: errorIn("v6") }],
  check(api, report) {
    for (const { document, root } of api.specs) {
      const holders = referencesIn(document).filter(versionIn);
      const newest = holders.reduce<Node | undefined>(
        (best, holder) => (best && versionIn(best) >= versionIn(holder) ? best : holder),
        undefined,
      );
      if (!newest) continue;
      const apiVersion = root.at("info", "version");
      const isRecent = /^\d{4}-/.test(apiVersion.text ?? "") && (apiVersion.text ?? "") >= firstYearPastV2;
      const seen = new Set<number>();
      for (const holder of holders) {
        const version = versionIn(holder);
        const isMixed = version < versionIn(newest);
        if (seen.has(version) || !(isMixed || (isRecent && version <= 2))) continue;
        seen.add(version);
        report({
          at: holder.get("$ref"),
          because: isMixed ? newest.get("$ref") : apiVersion,
          element: `common types v${version}`,
          message: isMixed
            ? `This file refers to both v${version} and v${versionIn(newest)} of the common types.`
            : `v${version} of the common types is out of date for this API version.`,
        });
      }
    }
  },
};
