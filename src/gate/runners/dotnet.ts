import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../../contract/maps.ts";
import { foldersAbove } from "../../source/paths.ts";
import type { XmlCase } from "../reports/junit.ts";
import { fullName, mergeReports, type Report, unasked } from "../reports/report.ts";
import { trxCases } from "../reports/trx.ts";
import { parseXml } from "../reports/xml.ts";
import { declaredIn } from "./declared.ts";
import type { Invocation, Runner } from "./runner.ts";

const typeName = /^[ \t]*(?:\[.*\][ \t]*)?(?:\w+[ \t]+)*?(?:class|type|module)[ \t]+(?:[\w.]+\.)?([\p{L}\p{N}_]+)/gimu;

const namesIn = (folder: string) => (existsSync(folder) ? readdirSync(folder) : []);

export const dotnet: Runner = {
  command: "dotnet test",
  files: ["**/*{Test,Tests}.{cs,fs,vb}"],
  compiles: true,
  plan: (command, { root, out, files }) =>
    [...groupBy(files, (file) => projectOf(root, file))].flatMap(([project, own], index): Invocation | [] => {
      if (project === undefined) return [];
      const results = join(out, String(index));
      const classes = declaredIn(root, own, typeName);
      const terms = [...classes.keys()].map((name) => `FullyQualifiedName~${name}`);
      const filter = terms.join("|") || "FullyQualifiedName=None";
      return {
        script: `${command} "$@"`,
        args: [project, "--filter", filter, "--logger", "trx", "--results-directory", results],
        env: { DOTNET_CLI_TELEMETRY_OPTOUT: "1", DOTNET_NOLOGO: "1" },
        reports: () => namesIn(results).flatMap((name) => (name.endsWith(".trx") ? [join(results, name)] : [])),
        read: (text) => mergeReports(trxCases(parseXml(text)).map((test) => place(test, classes))),
      };
    }),
};

/** `~` also matches classes whose names merely contain ours. */
function place({ className, name, status, message }: XmlCase, classes: ReadonlyMap<string, string>): Report {
  const file = classes.get(className.match(/([\p{L}\p{N}_]+)(?:[(`<].*)?$/u)?.[1] ?? "");
  if (file === undefined) return unasked(status);
  return { tests: [{ file, name: fullName([className, name]), status, message }], unloaded: [] };
}

function projectOf(root: string, file: string): string | undefined {
  return foldersAbove(file)
    .flatMap((folder) => namesIn(join(root, folder)).map((name) => join(root, folder, name)))
    .find((path) => /\.(cs|fs|vb)proj$/.test(path));
}
