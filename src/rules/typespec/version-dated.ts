import { code } from "../../api/phrases.ts";
import { valueOfMember } from "../../api/typespec/members.ts";
import { dateOf } from "../versioning/layout.ts";
import { projectRule } from "./project-rule.ts";
import { sourceExample, versioned } from "./sample.ts";
import { isArm, textOf, violationOn } from "./sources.ts";

export const versionDated = projectRule({
  id: "TSP-VERSION-DATED",
  title: "Versions are dates, in order",
  statement:
    "In Resource Manager, each member of the `@versioned` enum is a date, `YYYY-MM-DD` with or without `-preview`, and none is earlier than the one before it: `@added` and `@removed` go by that order.",
  fix: "Give each version its date, and list the oldest first.",
  severity: "blocking",
  example: sourceExample(versioned('v1: "1.0",'), versioned('v2026_01_01: "2026-01-01",')),
  judge(project, report) {
    let latest = "";
    for (const member of isArm(project) ? project.versions : []) {
      const name = valueOfMember(member);
      const date = dateOf(name);
      const fault = !date ? "is not a date" : date < latest ? `stands after the later ${code(latest)}` : undefined;
      if (fault && member.parent)
        report({
          ...violationOn(project, member),
          because: textOf(project, member.parent),
          message: `${code(name)} ${fault}.`,
        });
      latest = date ?? latest;
    }
  },
});
