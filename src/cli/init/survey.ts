import { Spec } from "../../api/spec.ts";
import type { SuiteConfig } from "../../contract/test-config.ts";
import { Documents, isDataFile } from "../../source/documents.ts";
import { FolderTree } from "../../source/folder-tree.ts";
import type { Git } from "../../source/git.ts";
import { knownDefaultBranch } from "../../source/repository.ts";
import { suitesIn } from "./suites.ts";

export interface Survey {
  defaultBranch: string | undefined;
  /** The top-level folders that hold a spec, and the top-level files that are one. */
  specFolders: string[];
  suites: SuiteConfig[];
}

export function survey(git: Git): Survey {
  const documents = new Documents(new FolderTree(git.folder, true));
  const files = git.text(["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split("\0");
  const specFolders = new Set<string>();
  for (const file of files) {
    const [top = ""] = file.split("/");
    if (!specFolders.has(top) && isSpec(documents, file)) specFolders.add(top);
  }
  return {
    defaultBranch: knownDefaultBranch(git)?.replace(/^(origin|upstream)\//, ""),
    specFolders: [...specFolders].sort(),
    suites: suitesIn(documents, files),
  };
}

function isSpec(documents: Documents, file: string): boolean {
  if (file.endsWith(".tsp")) return true;
  const document = isDataFile(file) ? documents.get(file) : undefined;
  return !!document && !!Spec.of(document);
}
