import { code } from "../../api/phrases.ts";
import { versionFolderOf } from "../../api/version.ts";
import { groupBy, once } from "../../contract/maps.ts";
import { namesRule } from "../../lintdiff/names.ts";
import type { Suppression } from "../../source/suppressions.ts";
import type { Rule } from "../rule.ts";
import { beyond, historiesOf, inputsOf, newInputsOf } from "./continuity.ts";
import { about, described, suppressionRule } from "./entries.ts";
import { isOfSecurity } from "./not-of-security.ts";
import { readmeExample, soundEntry } from "./sample.ts";

const isStable = (file: string) => versionFolderOf(file)?.isPreview === false;

export const isBarredFromStable = (suppression: Suppression) =>
  namesRule(suppression.code, "PathForResourceAction", "LroLocationHeader") && inputsOf(suppression).some(isStable);

const sorted = once((before: readonly Suppression[]) => ({
  byReason: groupBy(before, ({ reason }) => reason),
  forStable: before.filter((old) => inputsOf(old).some(isStable)),
}));

/** It was accepted for previews only, and its reason has not been touched. */
function restsOnPreview(suppression: Suppression, before: readonly Suppression[]): boolean {
  const { byReason, forStable } = sorted(before);
  return !beyond(suppression, byReason.get(suppression.reason) ?? []) && !!beyond(suppression, forStable);
}

export const fitForStable: Rule = {
  id: "RPC-SUPPRESS-GA",
  title: "A stable version does not inherit a preview's suppressions",
  statement:
    "A stable version suppresses neither PathForResourceAction nor LroLocationHeader, and any other suppression that it takes over from a preview is justified again. After release the fault cannot be fixed without a breaking change.",
  fix: "Fix the spec and remove the suppression. Where it may stay, say in `reason` why it is right for a stable version.",
  severity: "blocking",
  lesser:
    "A suppression that a stable version takes over from a preview should be justified again, since after release the fault cannot be fixed without a breaking change.",
  ...suppressionRule,
  heuristic: true,
  example: readmeExample({
    ...soundEntry,
    code: "LroLocationHeader",
    where: "$.paths.*.delete",
    reason: "Clients poll the resource instead.",
  }),
  async checkChange(change, report) {
    for (const { before, after } of await historiesOf(change)) {
      for (const suppression of after) {
        const version = versionFolderOf(newInputsOf(suppression, before).findLast(isStable) ?? "");
        if (!version || isOfSecurity(suppression)) continue;
        const applies = `The ${described(suppression)} now applies to the stable version ${code(version.name)}`;
        if (isBarredFromStable(suppression)) report({ ...about(suppression), message: `${applies}.` });
        else if (restsOnPreview(suppression, before)) {
          const message = `${applies}, with the reason that was given for a preview.`;
          report({ ...about(suppression), message, lesser: true });
        }
      }
    }
  },
};
