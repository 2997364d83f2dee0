import { differencesOf } from "../../src/api/compatibility/differences.ts";
import { casesOf, diffOf, folderOf } from "./labelled.ts";
import mapping from "./oasdiff-mapping.json" with { type: "json" };
import type { Section } from "./section.ts";

interface Case {
  test: string;
  base: string;
  revision: string;
  breaking: boolean | null;
  expect: { id: string; level: string }[];
}

/** The first entry whose key is in the id. */
const kindsOf = (id: string): string[] => Object.entries(mapping).find(([part]) => id.includes(part))?.[1] ?? [];

const run = ({ base, revision }: Case) => diffOf(folderOf("oasdiff"), base, revision);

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

  const unchanged = breaking.filter(({ base, revision }) => base === revision).length;
  const reported = breaking.length - unbroken.length;
  return [
    {
      title: `oasdiff, breaking cases in which we report a break (${unchanged} name one file for both sides)`,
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
