import type { Project } from "../../api/typespec/project.ts";
import type { Files, Report, Rule } from "../rule.ts";
import { isAzure, isAzureSpecification, projectFilesIn } from "./sources.ts";

type Description = Omit<Rule, "profile" | "perspective" | "category"> & {
  judge(project: Project, report: Report, files: Files): void;
};

/** A rule that looks once at each changed project that uses Azure's libraries and lies in Azure's folder layout. */
export const projectRule = ({ judge, ...description }: Description): Rule => ({
  profile: "arm",
  perspective: "sdk",
  category: "tooling",
  ...description,
  async checkFiles(files, report) {
    const projects = new Map((await projectFilesIn(files)).map(({ project }) => [project.folder, project]));
    for (const project of projects.values())
      if (isAzure(project) && isAzureSpecification(project)) judge(project, report, files);
  },
});
