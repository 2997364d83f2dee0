import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError, messageOf } from "../contract/errors.ts";
import { printable } from "../report/terminal.ts";
import { FolderTree } from "../source/folder-tree.ts";
import { folderOf, nameOf } from "../source/paths.ts";
import { repositoryAt } from "../source/repository.ts";
import { type Survey, survey } from "./init/survey.ts";
import { type Source, type Template, templatesFor } from "./init/templates.ts";

export default async function init({ from }: { from: string }): Promise<number> {
  const source = sourceOf(from);
  const { git, isBare } = repositoryAt(process.cwd());
  if (isBare) throw new InputError("Run `countersign init` in a work tree of the repository that is to be reviewed.");
  const [root, found] = [git.folder, survey(git)];
  const before = new FolderTree(root, false);
  const say = (line: string) => console.log(printable(line));

  describe(found).forEach(say);
  let hasWritten = false;
  for (const template of templatesFor(source, found)) {
    const standing = standingFor(template, before);
    if (!standing) write(root, template);
    say(standing ? `Kept  ${standing}, which is already there` : `Wrote ${template.file}: ${template.purpose}`);
    hasWritten ||= !standing;
  }
  (hasWritten ? nextSteps(source, found) : ["", "Nothing was changed."]).forEach(say);
  return 0;
}

function sourceOf(from: string): Source {
  const [, repository, ref] = /^(\w[\w-]*\/[\w.-]+)@(\w[\w./+-]*)$/.exec(from) ?? [];
  if (repository && ref) return { repository, ref };
  throw new InputError(
    `--from takes OWNER/REPO@REF: Countersign's repository on GitHub, and a commit, tag or branch. \`${from}\` is not that.`,
  );
}

const callsOf = (workflow: string) =>
  Array.from(workflow.matchAll(/^[ \t-]*uses: *["']?([^\s@"']+)@/gm), ([, target = ""]) => target.toLowerCase());

/** The file that is in the template's place, or a workflow of another name that makes the same call. */
function standingFor({ file, text }: Template, tree: FolderTree): string | undefined {
  const names = tree.list(folderOf(file)).map(({ name }) => name);
  if (names.some((name) => name.toLowerCase() === nameOf(file))) return file;
  const wanted = callsOf(text);
  return names
    .filter((name) => /\.ya?ml$/.test(name))
    .map((name) => `${folderOf(file)}/${name}`)
    .find((other) => {
      const workflow = tree.read(other);
      return typeof workflow === "string" && callsOf(workflow).some((call) => wanted.includes(call));
    });
}

function write(root: string, { file, text }: Template): void {
  try {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text, { flag: "wx" });
  } catch (error) {
    throw new InputError(`${file} cannot be written: ${messageOf(error)}`);
  }
}

const describe = ({ specFolders, suites }: Survey) => [
  `Specs: ${specFolders.join(", ") || "none yet"}`,
  `Tests: ${suites.map(({ runner }) => runner).join(", ") || "no known runner"}`,
  "",
];

function nextSteps({ repository, ref }: Source, { defaultBranch, suites }: Survey): string[] {
  const steps = [
    suites.length > 0 && "Check `tests` in the config: /review runs those commands, in a job that has no secret.",
    !/^[0-9a-f]{40}$/.test(ref) && `A tag or branch can move. To pin ${repository}, put a commit's SHA for ${ref}.`,
    `Merge these files into ${defaultBranch ?? "the default branch"}: comments and schedules start workflows only from there.`,
    "Comment /review on a pull request, or run `countersign review` here before you push.",
  ];
  return ["", "Next:", ...steps.filter(Boolean).map((step, index) => `${index + 1}. ${step}`)];
}
