import { existenceOf } from "../../api/fact.ts";
import { code } from "../../api/phrases.ts";
import { versionsOf } from "../../api/version.ts";
import type { Rule } from "../rule.ts";
import { dateOf, stagedVersionOf } from "./layout.ts";
import { specIn, specOf } from "./sample.ts";

export const previewAge: Rule = {
  id: "PREVIEW-MAX-AGE",
  title: "A preview lasts at most a year",
  statement:
    "A preview is retired or made stable within twelve months, judged by the dates of the service's later versions.",
  fix: "Retire the preview, and make the change in a current version.",
  severity: "blocking",
  category: "compatibility",
  perspective: "operations",
  profile: "arm",
  heuristic: true,
  lintDiff: ["PreviewVersionOverOneYear"],
  example: [{ file: specIn("preview/2024-06-01-preview"), bad: specOf("2024-06-01-preview") }],
  check({ documents, specs: [spec] }, report) {
    const version = spec && stagedVersionOf(spec.file);
    const date = version?.isPreview ? dateOf(version.name) : undefined;
    if (!spec || !version || !date) return;
    // Never today's date: the same commits must always give the same review.
    const limit = `${Number(date.slice(0, 4)) + 1}${date.slice(4)}`;
    const later = versionsOf(documents.tree, version.service).find(({ name }) => (dateOf(name) ?? "") > limit);
    if (!later) return;
    report({
      at: spec.root.at("info", "version"),
      because: [existenceOf(documents, later.folder), existenceOf(documents, version.folder)],
      element: `version ${version.name}`,
      message: `The preview ${code(version.name)} is more than a year older than ${code(later.name)}.`,
    });
  },
};
