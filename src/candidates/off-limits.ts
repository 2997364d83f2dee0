import type { Config } from "../contract/config.ts";
import { textOf } from "../gate/line-changes.ts";
import { roleOf } from "../gate/roles.ts";
import { suiteFrom, suitesOf } from "../gate/suites.ts";
import { Content } from "../source/content.ts";
import { holdsCredentials } from "../source/credentials.ts";
import { matcher } from "../source/globs.ts";
import { isObject, memberOf } from "../source/json.ts";
import { folderOf, foldersAbove, joinPath, nameOf } from "../source/paths.ts";
import type { Tree } from "../source/tree.ts";

// All of these are matched in lower case, since some file systems ignore case.
const isWorkflow = matcher([".github/**", "**/{jenkinsfile,action.y*ml,azure-pipelines*.y*ml}"]);
const isOurConfig = matcher(["**/countersign*.y*ml"]);
const steersTests = matcher([
  "**/.*",
  "**/{.*,node_modules,__pycache__,fixtures}/**",
  "**/{package,package-lock,npm-shrinkwrap,deno,composer,global,turbo,nx,tsconfig*,jsconfig*}.json",
  "**/{pnpm-*.yaml,*.lock,*.config,*.config.*,karma.conf.*,*.runsettings,*.runner.json}",
  "**/{pyproject.toml,setup.py,setup.cfg,tox.ini,noxfile.py,pipfile,requirements*.txt,*.pth}",
  "**/{conftest,sitecustomize,usercustomize,pytest,_pytest,unittest}{.*,/**}",
  "**/{go.mod,go.sum,go.work,cargo.toml,build.rs,gemfile,rakefile,mix.exs,pom.xml,phpunit.xml*}",
  "**/{*.csproj,*.fsproj,*.vbproj,*.props,*.targets,*.sln,*.slnx,*.gradle,*.gradle.kts,gradlew,mvnw}",
  "**/{makefile,gnumakefile,*.mk,cmakelists.txt,justfile,dockerfile}",
]);
const runsWithTests = /^(pre|post)?(test|install|prepare)\b/;

const isPlain = (file: string) =>
  !/[\\:\p{Cc}\p{Cf}\p{Cs}]/u.test(file) && file.split("/").every((name) => /[^. ]$/.test(name));

/** Why a candidate may not change a file, if it may not. The reason follows the file's name in a sentence. */
export function offLimits(config: Config, head: Tree): (file: string) => string | undefined {
  const deep = config["deep-tests"];
  const suites = [...suitesOf(config), ...(deep ? [suiteFrom(deep, config, "deep-tests")] : [])];
  const written = [config.tests ?? [], deep ?? []].flat();
  const named = written.flatMap(({ folder = "", run, command, setup }) =>
    [run, command, setup, ...scriptsIn(head, folder)].flatMap((line) => filesNamed(line, folder)),
  );
  const isReport = matcher(written.flatMap(({ folder = "", report }) => (report ? joinPath(folder, report) : [])));

  return (file) => {
    const lower = file.toLowerCase();
    if (!isPlain(file)) return "is not a plain path inside the repository";
    if (isOurConfig(lower) || config.guidelines?.includes(file)) return "is Countersign's config";
    if (isWorkflow(lower)) return "belongs to the workflows";
    if (holdsCredentials(file)) return "holds credentials";
    const role = roleOf(file, suites);
    if (role === "test") return "is a test";
    if (role === "support" || isReport(file)) return "supports the tests";
    if (steersTests(lower) || named.includes(file)) return "configures how the tests are built or run";
    return obstacleTo(file, head);
  };
}

const filesNamed = (command: string | undefined, folder: string) =>
  (command?.match(/"[^"]+"|'[^']+'|[^\s"'=;&|<>()]+/g) ?? []).map((word) =>
    joinPath(folder, word.replace(/["']/g, "")),
  );

function scriptsIn(head: Tree, folder: string): string[] {
  const { data } = new Content(textOf(head, joinPath(folder, "package.json")), "json");
  const scripts = isObject(data) ? memberOf(data, "scripts") : undefined;
  return Object.entries(isObject(scripts) ? scripts : {}).flatMap(([name, line]) =>
    runsWithTests.test(name) ? String(line) : [],
  );
}

function obstacleTo(file: string, head: Tree): string | undefined {
  for (const path of [...foldersAbove(file).reverse().slice(1), file]) {
    const alike = head.list(folderOf(path)).filter(({ name }) => name.toLowerCase() === nameOf(path).toLowerCase());
    if (alike.length === 0) return undefined;
    const entry = alike.find(({ name }) => name === nameOf(path));
    if (!entry) return "differs only in case from a path that exists";
    if (entry.kind === "link") return "is a symbolic link, or lies behind one";
    if ((entry.kind === "file") !== (path === file)) return "is a folder, or lies under a file";
  }
  return undefined;
}
