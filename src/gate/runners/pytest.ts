import { existsSync } from "node:fs";
import { delimiter, dirname, join, relative } from "node:path";
import { foldersAbove } from "../../source/paths.ts";
import { junitCases, type XmlCase } from "../reports/junit.ts";
import { fullName, mergeReports, type Report, unasked } from "../reports/report.ts";
import { parseXml } from "../reports/xml.ts";
import { absolutePaths, type RunContext, type Runner } from "./runner.ts";

export const pytest: Runner = {
  command: "pytest",
  files: ["**/test_*.py", "**/*_test.py"],
  plan(command, context) {
    const report = join(context.out, "report.xml");
    const flags = [`--junitxml=${report}`, "--rootdir=.", "--continue-on-collection-errors", "--maxfail=0"];
    return [
      {
        script: `${command} "$@"`,
        args: [...flags, "--tb=short", ...new Set(absolutePaths(context).map(selectable))],
        env: { PYTHONPATH: importPath(context) },
        reports: () => [report],
        read: (text, output) => ({
          ...mergeReports(junitCases(parseXml(text)).flatMap(placer(context))),
          filtered: /\d deselected\b/.test(output),
        }),
      },
    ];
  },
};

/** Pytest takes `[` and `::` in an argument for a test's id, so such a file is reached through its folder. */
const selectable = (path: string): string => (/\[|::/.test(path) ? selectable(dirname(path)) : path);

const projectFiles = ["pyproject.toml", "setup.py", "setup.cfg"];

/** This tree comes before an editable install of the user's own, which always has the fix. */
function importPath({ root, cwd, fixFiles }: RunContext): string {
  const above = new Set(fixFiles.filter((file) => file.endsWith(".py")).flatMap(foldersAbove));
  const has = (folder: string, file: string) => existsSync(join(folder, file));
  const projects = [...above]
    .map((folder) => join(root, folder))
    .filter((folder) => !has(folder, "__init__.py") && projectFiles.some((file) => has(folder, file)));
  const sources = [...new Set([cwd, ...projects])].flatMap((folder) =>
    has(folder, "src/__init__.py") ? [folder] : [folder, join(folder, "src")],
  );
  return [...sources, process.env.PYTHONPATH].filter(Boolean).join(delimiter);
}

/** Pytest's report takes all that follows a `[` for a test's parameters, even where it is part of the path. */
function unmangled({ className, name }: Pick<XmlCase, "className" | "name">) {
  const [, path, test] = (className === "" && /^(.*?\[.*?)\.py(?:::(.*))?$/s.exec(name)) || [];
  const module = path?.replaceAll("/", ".");
  if (module === undefined) return { className, name };
  return test === undefined ? { className, name: module } : { className: module, name: test };
}

function placer({ root, cwd, files }: RunContext): (test: XmlCase) => Report[] {
  const dotted = (file: string) => relative(cwd, join(root, file)).replace(/\.py$/, "").replace(/[\\/]/g, ".");
  const modules = files.map((file) => ({ file, module: dotted(file) }));
  return ({ status, message = "", ...named }) => {
    const { className, name } = unmangled(named);
    // What happens to a whole module is reported under its name, with no class. A package's fault is its modules' too.
    if (className === "") {
      const inside = modules.filter(({ module }) => name === "" || `${module}.`.startsWith(`${name}.`));
      if (inside.length === 0) return [unasked(status)];
      if (status !== "skipped") return [{ tests: [], unloaded: inside.map(({ file }) => ({ file, message })) }];
      return [{ tests: inside.map(({ file }) => ({ file, name: "", status })), unloaded: [] }];
    }
    const owner = modules.find(({ module }) => `${className}.`.startsWith(`${module}.`));
    if (!owner) return [unasked(status)];
    const test = {
      file: owner.file,
      name: fullName([className.slice(owner.module.length + 1), name]),
      status,
      message,
    };
    return [{ tests: [test], unloaded: [] }];
  };
}
