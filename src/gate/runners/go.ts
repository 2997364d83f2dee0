import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../../contract/maps.ts";
import { folderOf, joinPath } from "../../source/paths.ts";
import { readGoJson } from "../reports/go-json.ts";
import { declaredIn, textIn } from "./declared.ts";
import type { Runner } from "./runner.ts";

const testFunction = /^func\s+((?:Test|Example|Fuzz)[\p{L}\p{N}_]*)\s*\(/gmu;
const testMethod = /^func\s*\([^)]*\)\s*Test/m;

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
            const { unloaded, ...rest } = readGoJson(text, functions, output);
            return { ...rest, unloaded: unloaded.flatMap(({ message }) => own.map((file) => ({ file, message }))) };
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
