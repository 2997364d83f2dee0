import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { published } from "../src/contract/published.ts";
import { rulePages } from "../src/report/rule-pages.ts";
import { catalogue } from "../src/rules/catalogue.ts";

function replaceFolder(folder: string, files: Record<string, string>): void {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(`${folder}/${name}`, text);
}

const schemaFiles = Object.entries(published).map(([name, schema]) => {
  const titled = { $schema: "http://json-schema.org/draft-07/schema#", title: `Countersign ${name}`, ...schema };
  return [`${name}.schema.json`, `${JSON.stringify(titled, null, 2)}\n`];
});
replaceFolder("schemas", Object.fromEntries(schemaFiles));
replaceFolder("docs/rules", rulePages(catalogue));
