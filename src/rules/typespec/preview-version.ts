import { code } from "../../api/phrases.ts";
import { valueOfMember } from "../../api/typespec/members.ts";
import { projectRule } from "./project-rule.ts";
import { sourceExample, versioned } from "./sample.ts";
import { mentionsIn, textOf, violationOn } from "./sources.ts";

export const previewVersion = projectRule({
  id: "TSP-PREVIEW-VERSION",
  title: "The current preview is marked",
  statement:
    "When the last member of the `@versioned` enum is a preview, it has `@previewVersion`, by which emitters keep its features out of stable SDKs.",
  fix: "Put `@Azure.Core.previewVersion` on it, and on no other version.",
  severity: "warning",
  example: sourceExample(
    versioned('v1: "2026-01-01-preview",'),
    versioned('@Azure.Core.previewVersion\n  v1: "2026-01-01-preview",'),
  ),
  judge(project, report) {
    const last = project.versions.at(-1);
    if (!last?.parent || !valueOfMember(last).endsWith("-preview") || project.decorator(last, "previewVersion")) return;
    report({
      ...violationOn(project, last),
      because: [textOf(project, last.parent), mentionsIn(project, "previewVersion")],
      element: `${last.namespace} last version`,
      message: `${code(valueOfMember(last))} is not marked as the preview.`,
    });
  },
});
