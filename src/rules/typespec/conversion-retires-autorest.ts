import { existenceOf, linesAt } from "../../api/fact.ts";
import { code, listOf } from "../../api/phrases.ts";
import { Spec } from "../../api/spec.ts";
import { emittedFilesOf } from "../../api/typespec/emitted.ts";
import { type Project, projectOf } from "../../api/typespec/project.ts";
import { versionFolderOf } from "../../api/version.ts";
import type { Document } from "../../source/documents.ts";
import { isList, memberOf } from "../../source/json.ts";
import { folderOf, joinPath, nameOf } from "../../source/paths.ts";
import { readmeAbove, readmeBlocks } from "../../source/readme.ts";
import type { Rule } from "../rule.ts";
import { sampleService } from "../sample.ts";
import { armSource, emitterConfig, sampleConfig, sampleMain, versioned } from "./sample.ts";
import { violationOn } from "./sources.ts";

/** The suffixes of each language's SDK repository and readme, by a word in its emitter's name. */
const languages = [
  { emitter: /python/, repository: "python", readme: "python" },
  { emitter: /-java$/, repository: "java", readme: "java" },
  { emitter: /-go$/, repository: "go", readme: "go" },
  { emitter: /-ts$/, repository: "js", readme: "typescript" },
  { emitter: /csharp/, repository: "net", readme: "csharp" },
];

/** What still has AutoRest generate an SDK that the project's emitters now make. */
function leftoversOf(readme: Document, project: Project) {
  const emitters = Object.keys(memberOf(project.config?.content.data, "options") ?? {});
  const taken = languages.filter(({ emitter }) => emitters.some((name) => emitter.test(name)));
  const entries = readmeBlocks(readme).flatMap(({ content, line }) => {
    const listed = memberOf(content.data, "swagger-to-sdk");
    return (isList(listed) ? listed : []).flatMap((entry, index) => {
      const name = String(memberOf(entry, "repo"));
      const isTaken = taken.some(
        ({ repository }) => name.split("-")[3] === repository && name.startsWith("azure-sdk-for-"),
      );
      return isTaken ? { name, at: linesAt(readme, line + content.locate(`/swagger-to-sdk/${index}`).line) } : [];
    });
  });
  const paths = taken.map((language) => joinPath(folderOf(readme.file), `readme.${language.readme}.md`));
  return [
    ...entries,
    ...readme.documents.getAll(paths).map((file) => ({ name: nameOf(file.file), at: linesAt(file, 1) })),
  ];
}

const main = armSource(versioned('v2026_01_01: "2026-01-01",'));

export const conversionRetiresAutorest: Rule = {
  id: "TSP-CONVERSION-RETIRES-AUTOREST",
  title: "A conversion stops SDK generation from OpenAPI",
  statement:
    "When a service is converted to TypeSpec, each language that `tspconfig.yaml` configures loses its `swagger-to-sdk` entry and its `readme.LANGUAGE.md`. Otherwise two pipelines generate one SDK.",
  fix: "Remove those entries and files.",
  severity: "blocking",
  category: "tooling",
  perspective: "sdk",
  profile: "arm",
  example: [
    { file: sampleMain, bad: main },
    { file: sampleConfig, bad: `${emitterConfig}  "@azure-tools/typespec-go": {}\n` },
    { file: `${sampleService}/readme.go.md`, bad: "## Go\n", good: "## Go\n" },
  ],
  async checkChange({ head, base, changes, counterpartOf }, report) {
    for (const { file, status } of changes) {
      if (status !== "added" || nameOf(file) !== "main.tsp") continue;
      const project = await projectOf(head, file);
      const wasHandwritten = (path: string) => {
        const old = head.get(path) && base.get(counterpartOf(path) ?? path);
        return old && Spec.of(old)?.isGenerated === false;
      };
      const converted = [...emittedFilesOf(project).keys()].find(wasHandwritten);
      const readme = converted === undefined ? undefined : readmeAbove(head, converted);
      if (!readme || !project.service) continue;
      // A readme that also serves handwritten services still needs its entries.
      const services = new Set(
        readmeBlocks(readme).flatMap(({ inputFiles }) =>
          inputFiles.flatMap((input) => versionFolderOf(input)?.service ?? []),
        ),
      );
      const leftovers = services.size > 1 ? [] : leftoversOf(readme, project);
      if (leftovers.length === 0) continue;
      report({
        ...violationOn(project, project.service),
        deciding: leftovers.map(({ at }) => at),
        because: existenceOf(base, file),
        message: `This converts the service to TypeSpec, but ${code(readme.file)} still generates SDKs through ${listOf(leftovers.map(({ name }) => name))}.`,
      });
    }
  },
};
