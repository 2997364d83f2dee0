import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../../contract/maps.ts";
import { folderOf, joinPath } from "../../source/paths.ts";
import { readGoJson } from "../reports/go-json.ts";
import { declaredIn, textIn } from "./declared.ts";
import type { Runner } from "./runner.ts";

const testFunction = /^func\s+((?:Test|Example|Fuzz)[\p{L}\p{N}_]*)\s*\(/gmu;
const testMethod = /^func\s*\([^)]*\)\s*Test/m;
const constraint = /^\/\/(go:| \+)build /m;
const allExcluded = (message: string, folder: string) =>
  message.split(/\r?\n/).some((line) => line.endsWith(`build constraints exclude all Go files in ${folder}`));

export const go: Runner = {
  command: "go test",
  files: ["**/*_test.go"],
  compiles: true,
  // A command for each package, in its folder, works in a repository of several modules too.
  plan: (command, { root, out, files }) =>
    [...groupBy(files, folderOf)]
      .filter(([folder]) => existsSync(join(root, folder)))
      .map(([folder, own], index) => {
        const report = join(out, `${index}.jsonl`);
        const functions = declaredIn(root, withSuiteRunners(root, folder, own), testFunction);
        return {
          script: `report=$1; shift; ${command} "$@" > "$report"`,
          // Our time limit is the one that counts.
          args: [report, "-json", "-count=1", "-timeout=24h", `-run=^(${[...functions.keys()].join("|")})$`, "."],
          cwd: join(root, folder),
          reports: () => [report],
          read(text, output) {
            const { tests, unloaded, cutShort } = readGoJson(text, functions, output);
            const failures = unloaded.filter(({ message }) => !allExcluded(message, join(root, folder)));
            const isWhole = failures.length === 0 && !cutShort;
            const excluded = own.filter(
              (file) =>
                isWhole &&
                !tests.some((it) => it.file === file) &&
                (unloaded.length > 0 || constraint.test(textIn(root, file))),
            );
            return {
              tests: [...tests, ...excluded.map((file) => ({ file, name: "", status: "skipped" as const }))],
              unloaded: failures.flatMap(({ message }) => own.map((file) => ({ file, message }))),
              cutShort,
            };
          },
        };
      }),
};

/** Tests that are methods of a suite are started by a function that may stand in any test file of the package. */
function withSuiteRunners(root: string, folder: string, files: string[]): string[] {
  if (!files.some((file) => testMethod.test(textIn(root, file)))) return files;
  const names = readdirSync(join(root, folder)).filter((name) => name.endsWith("_test.go"));
  return names.map((name) => joinPath(folder, name));
}
