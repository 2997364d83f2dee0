import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { differencesOf } from "../../src/api/compatibility/differences.ts";
import { Content } from "../../src/source/content.ts";
import { pointerOf, valueAt } from "../../src/source/json.ts";
import { scratchFolder } from "../../src/source/scratch.ts";
import { casesOf, diffOf, folderOf } from "./labelled.ts";
import inMemory from "./oasdiff-edits.json" with { type: "json" };
import mapping from "./oasdiff-mapping.json" with { type: "json" };
import type { Section } from "./section.ts";

interface Case {
  test: string;
  base: string;
  revision: string;
  breaking: boolean | null;
  expect: { id: string; level: string }[];
}

const edits: Record<string, { at: string[]; base: object; revision: object } | undefined> = inMemory.edits;

/** The first entry whose key is in the id. */
const kindsOf = (id: string): string[] => Object.entries(mapping).find(([part]) => id.includes(part))?.[1] ?? [];

async function run({ test, base, revision }: Case) {
  const edit = edits[test];
  if (!edit) return diffOf(folderOf("oasdiff"), base, revision);
  const scratch = scratchFolder();
  for (const side of ["base", "revision"] as const) {
    const { data } = new Content(readFileSync(join(folderOf("oasdiff"), base), "utf8"), "yaml");
    Object.assign(valueAt(data, pointerOf(edit.at)) as object, { schema: edit[side] });
    writeFileSync(join(scratch.path, `${side}.json`), JSON.stringify(data));
  }
  return diffOf(scratch.path, "base.json", "revision.json").finally(scratch.remove);
}

export const oasdiff: Section = async () => {
  const cases = casesOf<Case>("oasdiff");
  const [breaking, safe] = [cases.filter((it) => it.breaking), cases.filter((it) => it.breaking === false)];
  const unbroken: string[] = [];
  const otherKind: string[] = [];
  const broken: string[] = [];
  for (const labelled of breaking) {
    const { review, comparison } = await run(labelled);
    const found = new Set<string>(differencesOf(comparison).flatMap(({ kind, breaks }) => (breaks ? [kind] : [])));
    const missing = labelled.expect.find(
      ({ id, level }) => level === "ERR" && !kindsOf(id).some((it) => found.has(it)),
    );
    if (!review.findings.some((finding) => finding.breaking)) unbroken.push(labelled.test);
    else if (missing) otherKind.push(`${labelled.test}: ${missing.id}, but we say ${[...found].join(", ")}`);
  }
  for (const labelled of safe) {
    const [finding] = (await run(labelled)).review.findings;
    if (finding) broken.push(`${labelled.test}: ${finding.message}`);
  }

  const edited = breaking.filter(({ test }) => edits[test]).length;
  const reported = breaking.length - unbroken.length;
  return [
    {
      title: `oasdiff, breaking cases in which we report a break (${edited} name one file twice, and are given their test's edit)`,
      total: breaking.length,
      least: 119,
      misses: unbroken,
    },
    {
      title: "oasdiff, of those, the same kind of break",
      total: reported,
      least: Math.ceil(reported * 0.9),
      misses: otherKind,
    },
    { title: "oasdiff, safe cases in which we report none", total: safe.length, least: 15, misses: broken },
  ];
};
