import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mayReport } from "../../src/lintdiff/names.ts";
import { casesOf, folderOf } from "./labelled.ts";
import { type Difference, explained } from "./lintdiff-explained.ts";
import { counterparts, findingsUnderArm } from "./lintdiff-mapping.ts";
import type { Section } from "./section.ts";

interface Case {
  test: string;
  rule: string;
  count: number;
}

type SpectralCase = Case & { file: string; key: string };

/** A Spectral case is one of several documents in a file, so it is written out by itself. */
async function spectralFindings({ file, key, rule }: SpectralCase) {
  const documents = JSON.parse(readFileSync(join(folderOf("lintdiff-spectral"), file), "utf8"));
  const folder = mkdtempSync(join(tmpdir(), "countersign-corpus-"));
  writeFileSync(join(folder, "spec.json"), JSON.stringify(documents[key], null, 2));
  return findingsUnderArm(folder, ["spec.json"], counterparts.get(rule)).finally(() =>
    rmSync(folder, { recursive: true }),
  );
}

/** Whether our rules fire or stay silent on LintDiff's own test cases as its rule does. Counts are left aside. */
export const lintDiffLabelled: Section = async () => {
  const all = [
    ...casesOf<Case & { files: string[] }>("lintdiff-native").map((one) => ({
      ...one,
      name: one.files.join(", "),
      run: () => findingsUnderArm(folderOf("lintdiff-native"), one.files, counterparts.get(one.rule)),
    })),
    ...casesOf<SpectralCase>("lintdiff-spectral").map((one) => ({
      ...one,
      name: `${one.file} ${one.key}`,
      run: () => spectralFindings(one),
    })),
  ];
  const cases = all.filter(({ rule }) => counterparts.has(rule));
  const misses: string[] = [];
  const differences: Difference[] = [];
  for (const { rule, count, name, test, run } of cases) {
    const first = (await run()).find((finding) => mayReport(rule, finding));
    if (count > 0 === !!first) continue;
    differences.push({ name: rule, isOurs: !!first });
    misses.push(
      `${rule}, ${name} (${test}): ${first ? `only we fire, ${first.rule}: ${first.message}` : "only it fires"}`,
    );
  }
  const title = `LintDiff, of its ${all.length} labelled cases those with a counterpart, in which we fire or stay silent alike`;
  return [{ title, total: cases.length, least: Math.ceil(cases.length * 0.95), misses }, explained(differences)];
};
