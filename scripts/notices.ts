import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
}

const legalFile = /^(licen[cs]e|copying|notice|third-?party-?notices?)\b/i;

/** The licences of the packages that have code in a bundle. `root` is where the metafile's paths start. */
export function noticesOf({ outputs }: Pick<Metafile, "outputs">, root: string): string {
  const folders = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([file]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  // A package that is installed twice gives the same notice twice.
  const notices = new Set([...new Set(folders)].map((folder) => noticeOf(join(root, folder))));
  const heading = "The files in this folder contain code of the following packages.";
  return `${[heading, ...[...notices].sort()].join(`\n\n${"-".repeat(80)}\n`)}\n`;
}

function noticeOf(folder: string): string {
  const read = (file: string) => readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n").trim();
  const { name, version, license, author }: Manifest = JSON.parse(read("package.json"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && legalFile.test(entry.name))
    .map((entry) => entry.name)
    .sort()
    .map(read);
  if (texts.length === 0) {
    const holder = (typeof author === "object" ? author.name : author) || `the authors of ${name}`;
    texts.push(`By ${holder}. The package has no licence file; its package.json names ${license ?? "none"}.`);
  }
  return [`${name} ${version}${license ? ` (${license})` : ""}`, ...texts].join("\n\n");
}
