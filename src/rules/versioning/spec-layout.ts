import { existenceOf, filesIn } from "../../api/fact.ts";
import { code } from "../../api/phrases.ts";
import { folderOf, nameOf } from "../../source/paths.ts";
import type { Rule } from "../rule.ts";
import { specIn, specOf } from "./sample.ts";

const loose = { ...specOf("2026-06-01"), paths: { "/providers/Contoso.Widgets/gears": {} } };

export const specLayout: Rule = {
  id: "SPEC-LAYOUT",
  title: "A spec lies in its version's folder",
  statement:
    "A Resource Manager spec under `resource-manager` is a JSON file in `stable/VERSION` or `preview/VERSION`, where Azure's tools look for it.",
  fix: "Move it to `resource-manager/NAMESPACE/SERVICE/stable/VERSION`, or `preview/VERSION`, as JSON.",
  severity: "blocking",
  category: "tooling",
  perspective: "sdk",
  profile: "arm",
  example: [
    { file: specIn("2026-06-01"), bad: loose },
    { file: specIn("stable/2026-06-01"), good: loose },
  ],
  check({ documents, specs }, report) {
    for (const { file, root, paths } of specs) {
      // Files of shared models have no version of their own.
      if (paths.length === 0 || !/(^|\/)resource-manager\//.test(file)) continue;
      const isStaged = /\/(stable|preview)\/[^/]+\//.test(file);
      if (isStaged && /\.json$/i.test(file)) continue;
      report({
        at: root.get("info"),
        deciding: existenceOf(documents, file),
        because: filesIn(documents, folderOf(file)),
        element: `place of ${nameOf(file)}`,
        message: `${code(nameOf(file))} ${isStaged ? "is not JSON" : "is not in a version folder under `stable` or `preview`"}.`,
      });
    }
  },
};
