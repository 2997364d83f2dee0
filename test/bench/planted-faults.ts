import { join } from "node:path";
import type { Review } from "../../src/contract/review.ts";
import { corpus } from "../support/corpus.ts";
import { filesIn } from "../support/scene.ts";
import { repositoryOf } from "./inputs.ts";

interface Model {
  type?: string;
  properties?: { nextLink?: { readOnly?: boolean } };
}

export const plantedFaults = 20;

/** A change to `file` of the corpus's Web service with faults whose fixes are known: of models, next links and parameters. */
export function withPlantedFaults(file: string): string {
  const files = ["web", "common-types"].flatMap((folder) =>
    Object.entries(filesIn(join(corpus, "arm/specification", folder))).map(([name, text]) => [
      `${folder}/${name}`,
      text,
    ]),
  );
  const base: Record<string, string> = Object.fromEntries(files);
  const before = JSON.parse(base[file] ?? "");
  const after = structuredClone(before);
  const models = Object.values<Model>(after.definitions);
  const pages = models.flatMap(({ properties }) => (properties?.nextLink?.readOnly ? [properties.nextLink] : []));
  const plain = models.filter(({ type, properties }) => type && properties && !properties.nextLink);
  for (const model of plain.slice(0, 10)) delete model.type;
  for (const nextLink of pages.slice(0, 5)) delete nextLink.readOnly;
  for (const name of ["rack", "shelf", "tray", "slot", "bay"])
    after.parameters[`${name}Parameter`] = { name, in: "query", description: `The ${name} to use.`, type: "string" };
  return repositoryOf({ ...base, [file]: before }, { [file]: after });
}

export function countFixes({ findings }: Review): string {
  const fixes = findings.filter(({ suggestion }) => suggestion).length;
  if (fixes !== plantedFaults) throw new Error(`${fixes} fixes were suggested for ${plantedFaults} planted faults.`);
  return `${fixes} fixes`;
}
