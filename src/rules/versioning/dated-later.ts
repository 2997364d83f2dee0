import { existenceOf } from "../../api/fact.ts";
import { code } from "../../api/phrases.ts";
import { type VersionFolder, versionsOf } from "../../api/version.ts";
import { nameOf } from "../../source/paths.ts";
import type { Rule } from "../rule.ts";
import { addedVersionsIn, dateOf } from "./layout.ts";
import { specIn, specOf } from "./sample.ts";

export const datedLater: Rule = {
  id: "VERSION-DATED-LATER",
  title: "A new version has a later date",
  statement:
    "A new version is dated later than the service's existing ones, and a stable version does not share its date with a preview. Clients and tools take the latest date for the newest API.",
  fix: "Give the version a later date.",
  severity: "blocking",
  category: "compatibility",
  perspective: "sdk",
  profile: "arm",
  example: [{ file: specIn("stable/2025-06-01"), bad: specOf("2025-06-01") }],
  checkChange(change, report) {
    const { head, base } = change;
    for (const { version, specs } of addedVersionsIn(change)) {
      const [date, [spec]] = [dateOf(version.name), specs];
      if (!date || !spec) continue;
      const isInTheWay = ({ name, isPreview, folder }: VersionFolder) => {
        const other = dateOf(name) ?? "";
        // A stable version may be cut while a later preview is open.
        const isLater = isPreview && !version.isPreview ? other === date : other >= date;
        // Several services can share one provider's folder, each with its own files and dates.
        return isLater && head.tree.list(folder).some((entry) => specs.some(({ file }) => nameOf(file) === entry.name));
      };
      const existing = versionsOf(base.tree, version.service).findLast(isInTheWay);
      if (!existing) continue;
      report({
        at: spec.root.at("info", "version"),
        because: [existenceOf(base, version.folder), existenceOf(base, existing.folder)],
        element: `version ${version.name}`,
        message: `The new version ${code(version.name)} is not dated later than ${code(existing.name)}, which already exists.`,
      });
    }
  },
};
