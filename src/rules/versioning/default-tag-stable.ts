import { linesAt } from "../../api/fact.ts";
import { code } from "../../api/phrases.ts";
import { isReadme } from "../../source/readme.ts";
import type { Rule } from "../rule.ts";
import { sampleReadme } from "../sample.ts";
import { readmeWith } from "./sample.ts";
import { defaultTagOf, linesOf, versionsIn } from "./tags.ts";

const [stable, preview] = [["stable/2026-01-01/widgets.json"], ["preview/2026-06-01-preview/widgets.json"]];

export const defaultTagStable: Rule = {
  id: "TAG-DEFAULT-STAYS-STABLE",
  title: "The default tag stays stable",
  statement:
    "A readme whose default tag is a stable version does not change it to a preview, since SDKs and reference docs are built from that tag.",
  fix: "Add the preview's tag, and leave `tag:` at the latest stable version.",
  severity: "blocking",
  category: "tooling",
  perspective: "sdk",
  profile: "arm",
  example: [{ file: sampleReadme, bad: readmeWith({ preview, stable }), good: readmeWith({ stable, preview }) }],
  checkChange({ head, base, changes, counterpartOf }, report) {
    for (const { file } of changes.filter((change) => isReadme(change.file))) {
      const [readme, old] = [head.get(file), base.get(counterpartOf(file) ?? file)];
      const [now, before] = [readme && defaultTagOf(readme), old && defaultTagOf(old)];
      if (!readme || !old || !now || !before || now.tag.name === before.tag.name) continue;
      const [was, is] = [versionsIn(before.tag), versionsIn(now.tag)];
      if (was.length === 0 || was.some(({ isPreview }) => isPreview) || !is.some(({ isPreview }) => isPreview))
        continue;
      report({
        at: linesAt(readme, now.line),
        because: [linesOf(readme, now.tag), linesAt(old, before.line), linesOf(old, before.tag)],
        element: "default tag",
        message: `The default tag changes from the stable ${code(before.tag.name)} to the preview ${code(now.tag.name)}.`,
      });
    }
  },
};
