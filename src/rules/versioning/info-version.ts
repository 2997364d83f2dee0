import { existenceOf } from "../../api/fact.ts";
import { code } from "../../api/phrases.ts";
import { nameOf } from "../../source/paths.ts";
import type { Rule } from "../rule.ts";
import { dateOf, stagedVersionOf } from "./layout.ts";

export const infoVersion: Rule = {
  id: "INFO-VERSION",
  title: "`info.version` is the folder's date",
  statement:
    "In Azure's layout, `info.version` equals the name of the version folder, since clients send it as `api-version`. In Resource Manager it is a date, `YYYY-MM-DD`, with or without a suffix such as `-preview`.",
  lesser:
    "The `info.version` of a Resource Manager spec is a date, `YYYY-MM-DD`, with or without a suffix such as `-preview`.",
  fix: "Make `info.version` and the folder's name the same date.",
  severity: "blocking",
  category: "correctness",
  perspective: "sdk",
  profile: "any",
  lintDiff: ["APIVersionPattern"],
  example: [{ at: ["info", "version"], bad: "2025-01-01", good: "2026-01-01" }],
  check({ documents, specs, isArm }, report) {
    for (const { file, root, paths } of specs) {
      const [at, folder] = [root.at("info", "version"), stagedVersionOf(file)];
      // Nobody sends the version of a file of shared models.
      if (at.text === undefined || paths.length === 0) continue;
      const said = {
        at,
        element: `version of ${nameOf(file)}`,
        because: folder && existenceOf(documents, folder.folder),
      };
      const isDate = dateOf(at.text) && /^.{10}(-(preview|privatepreview|alpha|beta|rc))?$/.test(at.text);
      if (folder && at.text !== folder.name) {
        const message = `\`info.version\` is ${code(at.text)}, but the folder is ${code(folder.name)}.`;
        report({ ...said, ...(isDate && { lintDiff: [] }), message, edits: [{ at, value: folder.name }] });
      } else if (isArm && !isDate) {
        report({
          ...said,
          lesser: !folder,
          message: `${code(at.text)} is not a date of the form \`YYYY-MM-DD\` or \`YYYY-MM-DD-preview\`.`,
        });
      }
    }
  },
};
