import { linesAt } from "../../api/fact.ts";
import { code, listOf } from "../../api/phrases.ts";
import { isReadme } from "../../source/readme.ts";
import type { Rule } from "../rule.ts";
import { sampleReadme } from "../sample.ts";
import { readmeWith } from "./sample.ts";
import { linesOf, tagsOf, versionsIn } from "./tags.ts";

const own = "stable/2026-01-01/widgets.json";

export const tagOneVersion: Rule = {
  id: "TAG-ONE-VERSION",
  title: "A tag holds one API version",
  statement:
    "A readme tag lists the files of only one API version of a service, so that an SDK built from it speaks one version.",
  lesser: "A service whose readme tags mix API versions moves towards one version in each tag.",
  fix: "Copy the unchanged files into the new version's folder, and list those.",
  severity: "blocking",
  category: "tooling",
  perspective: "sdk",
  profile: "arm",
  example: [
    {
      file: sampleReadme,
      bad: readmeWith({ "package-2026": [own, "stable/2025-01-01/gears.json"] }),
      good: readmeWith({ "package-2026": [own, "stable/2026-01-01/gears.json"] }),
    },
  ],
  checkFiles({ documents, files }, report) {
    for (const readme of documents.getAll(files.filter(isReadme))) {
      // These kinds of tag exist to combine versions.
      const tags = tagsOf(readme).filter(({ name }) => !/profile|composite|schema|(^|-)all(-|$)/i.test(name));
      const mixed = tags.flatMap((tag) => {
        const versions = versionsIn(tag);
        const namesIn = (service: string) => [
          ...new Set(versions.filter((one) => one.service === service).map(({ name }) => name)),
        ];
        const names = [...new Set(versions.map(({ service }) => service))]
          .map(namesIn)
          .find(({ length }) => length > 1);
        return names ? { tag, names } : [];
      });
      for (const { tag, names } of mixed) {
        report({
          at: linesAt(readme, tag.blocks[0].line),
          deciding: linesOf(readme, tag),
          element: `tag ${tag.name}`,
          lesser: mixed.length > 1,
          message: `The tag ${code(tag.name)} mixes the versions ${listOf(names)}.`,
        });
      }
    }
  },
};
