import { filesIn } from "../../api/fact.ts";
import { code } from "../../api/phrases.ts";
import { emittedFilesOf } from "../../api/typespec/emitted.ts";
import { configName, isProjectFolder } from "../../api/typespec/project.ts";
import { folderOf, foldersAbove, joinPath } from "../../source/paths.ts";
import { readmeAbove } from "../../source/readme.ts";
import { projectRule } from "./project-rule.ts";
import { armSource, emitterConfig, sampleConfig, sampleMain, sampleProject } from "./sample.ts";
import { violationOn } from "./sources.ts";

const header = armSource("@service\nnamespace Contoso.Widgets;");

export const projectFiles = projectRule({
  id: "TSP-PROJECT-FILES",
  title: "A project has the standard files",
  statement:
    "A service's project has a `main.tsp`, one `tspconfig.yaml`, an `examples` folder and an AutoRest `readme.md`, and no `package.json`: the repository's root pins the compiler for all.",
  fix: "Add what is missing, and remove `package.json`.",
  severity: "blocking",
  example: [
    { file: sampleConfig, good: emitterConfig },
    { file: `${sampleProject}/examples/2026-01-01/Operations_List.json`, bad: {}, good: {} },
    { file: sampleMain, bad: `${header}\nmodel Gear {}\n`, good: header },
  ],
  judge(project, report, { documents }) {
    const { folder, service, config } = project;
    // A folder that another project imports from is no project of its own.
    if (!service || folderOf(project.sourceOf(service).document.file) !== folder) return;
    const has = (name: string) => documents.tree.list(folder).some((entry) => entry.name === name);
    const outer = foldersAbove(folder).find((above) => isProjectFolder(documents, above));
    const outputs = [joinPath(folder, configName), ...emittedFilesOf(project).keys()];
    const faults = [
      !has("main.tsp") && !has("client.tsp") && "has no `main.tsp`",
      !config && `has no ${code(configName)}`,
      outer !== undefined && `lies inside another project, ${code(outer || ".")}`,
      !has("examples") && !/^\s*examples-dir\w*:/m.test(config?.content.text ?? "") && "has no `examples` folder",
      config && !outputs.some((file) => readmeAbove(documents, file)) && "has no `readme.md` with an `input-file`",
      has("package.json") && "has a `package.json`",
    ];
    for (const [index, fault] of faults.entries()) {
      if (!fault) continue;
      const because = [filesIn(documents, folder), outer === undefined ? undefined : filesIn(documents, outer)];
      report({
        ...violationOn(project, service),
        because,
        detail: `file ${index}`,
        message: `The project of ${code(service.namespace)} ${fault}.`,
      });
    }
  },
});
