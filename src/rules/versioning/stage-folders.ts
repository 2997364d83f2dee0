import { existenceOf } from "../../api/fact.ts";
import { code } from "../../api/phrases.ts";
import { nameOf } from "../../source/paths.ts";
import type { Rule } from "../rule.ts";
import { stagedVersionOf } from "./layout.ts";
import { specIn, specOf } from "./sample.ts";

type Description = Pick<Rule, "id" | "title" | "statement" | "fix"> & { bad: string; good: string };

const isPrivate = (name: string) => /private/i.test(name);

function stageRule(
  { bad, good, ...words }: Description,
  faultOf: (name: string, stage: string) => string | false,
): Rule {
  return {
    ...words,
    severity: "blocking",
    category: "tooling",
    perspective: "sdk",
    profile: "any",
    example: [
      { file: specIn(bad), bad: specOf(nameOf(bad)) },
      { file: specIn(good), good: specOf(nameOf(good)) },
    ],
    check({ documents, specs: [spec] }, report) {
      const version = spec && stagedVersionOf(spec.file);
      const fault = version && faultOf(version.name, version.stage);
      if (!fault) return;
      report({
        at: spec.root.at("info", "version"),
        deciding: existenceOf(documents, version.folder),
        element: `folder ${version.name}`,
        message: `${code(version.name)} ${fault}.`,
      });
    },
  };
}

export const gaFolder = stageRule(
  {
    id: "APIVER-GA-FOLDER",
    title: "`stable` holds no preview",
    statement: "In Azure's layout, a version under `stable` has no `-preview` in its name.",
    fix: "Move the folder to `preview`, or drop the suffix if the version is generally available.",
    bad: "stable/2026-06-01-preview",
    good: "preview/2026-06-01-preview",
  },
  (name, stage) =>
    stage === "stable" &&
    /preview/i.test(name) &&
    !isPrivate(name) &&
    "is a preview by its name, but lies under `stable`",
);

export const previewFolder = stageRule(
  {
    id: "APIVER-PREVIEW-FOLDER",
    title: "`preview` holds only previews",
    statement: "In Azure's layout, the name of a version under `preview` ends in `-preview`.",
    fix: "Add the suffix, or move the folder to `stable` if the version is generally available.",
    bad: "preview/2026-06-01",
    good: "preview/2026-06-01-preview",
  },
  (name, stage) =>
    stage === "preview" &&
    !/-preview(\.\d+)?$/.test(name) &&
    !isPrivate(name) &&
    "lies under `preview`, but does not end in `-preview`",
);

export const privateFolder = stageRule(
  {
    id: "APIVER-PRIVATE-FOLDER",
    title: "A private preview is named like any preview",
    statement:
      "In Azure's layout, a private preview lies under `preview` and its name ends in `-preview`; the repository that holds it is what makes it private.",
    fix: "Name the folder `preview/YYYY-MM-DD-preview`.",
    bad: "preview/2026-06-01-privatepreview",
    good: "preview/2026-06-01-preview",
  },
  (name, stage) =>
    isPrivate(name) &&
    (stage !== "preview" || !name.endsWith("-preview")) &&
    "is a private preview, but is not `preview/…-preview`",
);
