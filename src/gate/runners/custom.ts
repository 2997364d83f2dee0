import { existsSync, readdirSync, rmSync } from "node:fs";
import { join, posix, relative, resolve, sep } from "node:path";
import picomatch from "picomatch";
import { junitCases, type XmlCase } from "../reports/junit.ts";
import { fullName, mergeReports, type Report } from "../reports/report.ts";
import { trxCases } from "../reports/trx.ts";
import { parseXml } from "../reports/xml.ts";
import { absolutePaths, fileFinder, type Runner } from "./runner.ts";

const placeholder = /(["']?)\{(files|categories)\}\1/g;

/** Any command that writes JUnit XML or TRX to the files that the glob `report` matches. */
export const custom = (run: string, report: string): Runner => ({
  command: run,
  files: ["**/*{.test,.spec,_test,_spec,Test,Tests}.*", "**/test_*.*"],
  takesFiles: /\{files\}|\$@/.test(run),
  plan(command, context) {
    const reports = () => matching(context.cwd, report);
    // A committed report, or the last run's, must not be taken for this run's.
    for (const stale of reports()) rmSync(stale);
    const fileOf = fileFinder(context);
    const args = absolutePaths(context).map((path) => `./${relative(context.cwd, path).replaceAll(sep, "/")}`);
    return [
      {
        script: command.replace(placeholder, (_, __, name) =>
          name === "files" ? '"$@"' : '"$COUNTERSIGN_CATEGORIES"',
        ),
        args,
        env: { COUNTERSIGN_CATEGORIES: context.categories.join(",") },
        reports,
        read(text) {
          const root = parseXml(text);
          const cases = root.tag === "TestRun" ? trxCases(root) : junitCases(root);
          return mergeReports(cases.map((test) => place(test, fileOf)));
        },
      },
    ];
  },
});

function place(test: XmlCase, fileOf: (path: string) => string | undefined): Report {
  const { suites, className, name, path, status, message = "" } = test;
  // Runners report a file that does not load, or holds no test, as a test with the file's name.
  if (fileOf(name) !== undefined || message.startsWith("collection failure")) {
    return { tests: [], unloaded: status === "failed" ? [{ file: fileOf(name), message }] : [] };
  }
  const file = [path ?? "", className, ...suites].map(fileOf).find(Boolean);
  const parts = [...new Set([...suites, className])].filter((part) => fileOf(part) === undefined);
  return { tests: [{ file, name: fullName([...parts, name]), status, message }], unloaded: [] };
}

function matching(cwd: string, pattern: string): string[] {
  const { base, glob } = picomatch.scan(posix.normalize(pattern));
  const start = resolve(cwd, base);
  if (!existsSync(start)) return [];
  if (!glob) return [start];
  const matches = picomatch(glob, { dot: true });
  const walk = (folder: string): string[] =>
    readdirSync(join(start, folder), { withFileTypes: true }).flatMap((entry) => {
      const path = posix.join(folder, entry.name);
      if (entry.isDirectory()) return entry.name === "node_modules" || entry.name === ".git" ? [] : walk(path);
      return matches(path) ? [join(start, path)] : [];
    });
  return walk("").sort();
}
