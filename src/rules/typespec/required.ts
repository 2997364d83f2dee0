import { existenceOf } from "../../api/fact.ts";
import { code } from "../../api/phrases.ts";
import { emittedFilesOf, projectsNear } from "../../api/typespec/emitted.ts";
import { versionNamesOf } from "../../api/typespec/members.ts";
import type { Project } from "../../api/typespec/project.ts";
import { isUnder } from "../../source/paths.ts";
import type { Rule } from "../rule.ts";
import { addedVersionsIn } from "../versioning/layout.ts";
import { specIn, specOf } from "../versioning/sample.ts";

export const typeSpecRequired: Rule = {
  id: "TSP-REQUIRED-V1",
  title: "A new version is written in TypeSpec",
  statement:
    "The OpenAPI in a new version folder under `resource-manager` or `data-plane` is emitted from TypeSpec. Versions that already exist may stay handwritten.",
  fix: "Convert the service to TypeSpec, add the version to its `@versioned` enum, and commit what the compiler emits.",
  severity: "blocking",
  category: "tooling",
  perspective: "sdk",
  profile: "arm",
  example: [{ file: specIn("stable/2026-06-01"), bad: specOf("2026-06-01") }],
  async checkChange(change, report) {
    const { head, base, changes } = change;
    const changed = changes.map(({ file }) => file);
    for (const { version, specs } of addedVersionsIn(change)) {
      const [spec] = specs;
      if (!spec || specs.some(({ isGenerated }) => isGenerated)) continue;
      const near = await projectsNear(head, spec.file, changed);
      const service = version.folder.replace(/(^|\/)(resource-manager|data-plane)\/.*/, "");
      // What a project that does not parse declares is unknown.
      const declares = (project: Project) =>
        emittedFilesOf(project).has(spec.file) ||
        (isUnder(`${project.folder}/`, service) &&
          (versionNamesOf(project).includes(version.name) || project.sources.some(({ fault }) => fault)));
      if (near.some(declares)) continue;
      report({
        at: spec.root.get("info"),
        deciding: spec.root.at("info", "x-typespec-generated"),
        because: existenceOf(base, version.folder),
        element: `version ${version.name}`,
        message: `The new version ${code(version.name)} is handwritten: no TypeSpec project declares it.`,
      });
    }
  },
};
