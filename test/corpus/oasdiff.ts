import { differencesOf } from "../../src/api/compatibility/differences.ts";
import { casesOf, diffOf } from "./labelled.ts";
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

export const oasdiff: Section = async () => {
  const cases = casesOf<Case>("oasdiff");
  const [breaking, safe] = [true, false].map((label) => cases.filter((it) => it.breaking === label)) as [
    Case[],
    Case[],
  ];
  const [unbroken, otherKind, broken]: [string[], string[], string[]] = [[], [], []];
  for (const { test, base, revision, expect } of breaking) {
    const { review, comparison } = await diffOf("oasdiff", base, revision, {});
    const found: string[] = differencesOf(comparison).flatMap(({ kind, breaks }) => (breaks ? [kind] : []));
    const missing = expect.filter(({ id, level }) => level === "ERR" && !kindsOf(id).some((it) => found.includes(it)));
    if (!review.findings.some((finding) => finding.breaking))
      unbroken.push(`${test}: no break${base === revision ? " (both sides are the same file)" : ""}`);
    else if (missing.length > 0)
      otherKind.push(`${test}: ${missing[0]?.id}, but we say ${[...new Set(found)].join(", ")}`);
  }
  for (const { test, base, revision } of safe) {
    const [finding] = (await diffOf("oasdiff", base, revision, {})).review.findings;
    if (finding) broken.push(`${test}: ${finding.message}`);
  }
  const reported = breaking.length - unbroken.length;
  return [
    {
      title: "oasdiff, breaking cases in which we report a break",
      total: breaking.length,
      least: 119,
      misses: unbroken,
    },
    {
      title: "oasdiff, of those, the same kind of break",
      total: reported,
      least: Math.ceil(reported * 0.95),
      misses: otherKind,
    },
    { title: "oasdiff, safe cases in which we report none", total: safe.length, least: 15, misses: broken },
  ];
};
