import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { Review } from "../../src/contract/review.ts";
import { reviewJson } from "../support/cli.ts";
import { corpus, hasCorpus } from "../support/corpus.ts";
import { historyCases, services } from "../support/corpus-sessions.ts";
import { leakLines } from "../support/leak.ts";

const history = (name: string) => reviewJson(join(corpus, name), ["review", "--before", "base", "--after", "head"]);

function expectSound({ findings, dropped, failures, status }: Review & { status: number | null }, root: string) {
  expect([dropped, failures]).toEqual([[], []]);
  expect([0, 1, 3]).toContain(status);
  const files = new Map(
    [...new Set(findings.filter(({ side }) => !side).map(({ file }) => file))].map((file) => [
      file,
      readFileSync(join(root, file), "utf8").split("\n"),
    ]),
  );
  expect(
    findings.filter(({ file, line, excerpt }) => files.get(file)?.[line - 1]?.includes(excerpt) === false),
  ).toEqual([]);
}

describe.skipIf(!hasCorpus)("the corpus", () => {
  test.each(historyCases)("%s is reviewed, and every finding quotes its line", async (name) => {
    expectSound(await history(name), join(corpus, name, "head"));
  });

  test.each(services)("%s is checked, and every finding quotes its line", async (name) => {
    expectSound(await reviewJson(corpus, ["check", name]), corpus);
  });

  test.each(["arm-hcp-docs-only", "arm-hcp-new-version"])("%s gives no new finding", async (name) => {
    const { findings, status } = await history(`history/${name}`);
    expect([status, findings.filter(({ classification }) => classification === "new")]).toEqual([0, []]);
  });

  test("arm-radius-add-secrets blocks on the two secrets that it returns, and not on its listSecrets action", async () => {
    const review = await history("history/arm-radius-add-secrets");
    expect(leakLines(review).filter((line) => line.startsWith("new"))).toEqual([
      'new "password": {',
      'new "connectionString": {',
    ]);
    expect([review.status, review.findings[0]?.line]).toEqual([1, 2643]);
  });
});
