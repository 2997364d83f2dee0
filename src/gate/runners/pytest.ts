import { existsSync } from "node:fs";
import { delimiter, dirname, join, relative } from "node:path";
import { junitCases, type XmlCase } from "../reports/junit.ts";
import { fullName, mergeReports, type Report } from "../reports/report.ts";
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
        env: { PYTHONPATH: importPath(context.cwd) },
        reports: () => [report],
        read: (text) => mergeReports(junitCases(parseXml(text)).flatMap(placer(context))),
      },
    ];
  },
};

/** Pytest takes `[` and `::` in an argument for a test's id, so such a file is reached through its folder. */
const selectable = (path: string): string => (/\[|::/.test(path) ? selectable(dirname(path)) : path);

/** This tree comes before an editable install of the user's own, which always has the fix. */
function importPath(cwd: string): string {
  const sources = existsSync(join(cwd, "src/__init__.py")) ? [] : [join(cwd, "src")];
  return [cwd, ...sources, process.env.PYTHONPATH].filter(Boolean).join(delimiter);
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
      if (status !== "skipped") return [{ tests: [], unloaded: inside.map(({ file }) => ({ file, message })) }];
      return [{ tests: inside.map(({ file }) => ({ file, name: "", status })), unloaded: [] }];
    }
    const owner = modules.find(({ module }) => `${className}.`.startsWith(`${module}.`));
    if (!owner) return [];
    const test = {
      file: owner.file,
      name: fullName([className.slice(owner.module.length + 1), name]),
      status,
      message,
    };
    return [{ tests: [test], unloaded: [] }];
  };
}
