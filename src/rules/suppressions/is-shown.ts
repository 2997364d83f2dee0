import { code } from "../../api/phrases.ts";
import type { Suppression } from "../../source/suppressions.ts";
import type { Rule } from "../rule.ts";
import { beyond, historiesOf } from "./continuity.ts";
import { about, described, suppressionRule } from "./entries.ts";
import { isBarredFromStable } from "./fit-for-stable.ts";
import { unscopedGuid } from "./guid-is-scoped.ts";
import { weakReason } from "./has-reason.ts";
import { unscoped } from "./is-scoped.ts";
import { isOfSecurity } from "./not-of-security.ts";
import { ofWarning } from "./not-of-warning.ts";
import { unversioned } from "./path-has-version.ts";
import { readmeExample, soundEntry } from "./sample.ts";

const entryChecks = [weakReason, unscoped, unscopedGuid, ofWarning, unversioned];

/** Another rule already comments on it, as new. */
function isRaised(suppression: Suppression, before: readonly Suppression[]): boolean {
  if (isOfSecurity(suppression) || isBarredFromStable(suppression)) return true;
  const { element } = about(suppression);
  return entryChecks.some(
    (check) =>
      check(suppression) &&
      !before.some(
        (old) => check(old) && old.document.file === suppression.document.file && about(old).element === element,
      ),
  );
}

export const isShown: Rule = {
  id: "SUPPRESS-NEW",
  title: "A new suppression is reviewed",
  statement:
    "A suppression that a change adds or widens is accepted by a reviewer. Until it is merged, it silences no finding.",
  fix: "Check that the reason holds. If it does, there is nothing to change.",
  severity: "suggestion",
  ...suppressionRule,
  example: readmeExample(soundEntry),
  async checkChange(change, report) {
    for (const { before, after } of await historiesOf(change)) {
      for (const suppression of after) {
        const added = beyond(suppression, before);
        if (!added || isRaised(suppression, before)) continue;
        const reason = added.reason ? `Its reason: ${code(added.reason.replace(/\s+/g, " "))}` : "It gives no reason.";
        report({ ...about(added), message: `The ${described(added)} is new. ${reason}` });
      }
    }
  },
};
