import type { Rule } from "../rule.ts";

/** Its findings quote the team's own sentence in place of this statement. */
export const guidelineRule: Rule = {
  id: "TEAM-GUIDELINE",
  title: "A change follows the team's guidelines",
  statement: "A change, to a spec or to source code, follows the files that `guidelines` names in the config.",
  fix: "Follow the guideline, or change it in a pull request of its own.",
  severity: "blocking",
  category: "correctness",
  perspective: "sdk",
  profile: "any",
};
