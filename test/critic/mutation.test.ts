import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import type { Draft } from "../../src/contract/draft.ts";
import type { Session } from "../../src/contract/session.ts";
import { openWorkspace } from "../../src/source/workspace.ts";
import { analyze } from "../../src/stages/analyze.ts";
import { critique } from "../../src/stages/critique.ts";
import { folderSession } from "../../src/stages/local.ts";
import { hasCorpus, projectRoot } from "../support/corpus.ts";
import { historyCases, services, sessionFor } from "../support/corpus-sessions.ts";
import { corruptions, type Pick } from "./corruptions.ts";

const findingsPerCorruption = 25;

function seededPick(): Pick {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed: 4, numRuns: 5000 });
  let next = 0;
  return (items) => items[(numbers[next++ % numbers.length] ?? 0) % items.length];
}

/** Corrupts a sample of the session's findings in each way, and returns how many of each there were. */
async function mutate(session: Session): Promise<Record<string, number>> {
  const workspace = openWorkspace(session);
  // As the critic's job gets it.
  const draft: Draft = JSON.parse(JSON.stringify(await analyze(session, workspace)));
  const check = (report: Draft) => critique(session, report, { cache: workspace.head.cache, rounds: 1 });
  const sound = await check(draft);
  expect([sound.dropped, sound.failures, sound.findings.length, sound.verdict?.fabricated]).toEqual([
    [],
    [],
    draft.findings.length,
    [],
  ]);

  const pick = seededPick();
  const counts: Record<string, number> = {};
  for (const [name, corrupt] of Object.entries(corruptions)) {
    const chosen = new Set(Array.from({ length: findingsPerCorruption }, () => pick(draft.findings) ?? []).flat());
    const findings = [...chosen].flatMap((finding) => {
      const change = corrupt(finding, draft, pick);
      return change ? [{ ...finding, ...change }] : [];
    });
    const missed = (await check({ ...draft, findings })).findings;
    expect(missed.map(({ rule, message }) => `${name}: ${rule}: ${message}`)).toEqual([]);
    counts[name] = findings.length;
  }
  for (const side of ["head", "base"]) {
    expect(await check({ ...draft, [side]: "f".repeat(40) })).toMatchObject({ outcome: "invalidated", findings: [] });
  }
  return { ...counts, SHA: 2 };
}

test("the critic catches every corruption of the example's findings, and passes them uncorrupted", async () => {
  const session = await folderSession({
    cwd: `${projectRoot}/examples/widgets`,
    before: "before",
    after: "after",
    options: {},
  });
  expect((await mutate(session)).line).toBeGreaterThan(1);
});

describe.skipIf(!hasCorpus)("on the corpus", () => {
  const totals = new Map<string, number>();
  const total = () => [...totals.values()].reduce((sum, count) => sum + count, 0);
  afterAll(() => console.log(`The critic caught ${total()} corruptions:`, Object.fromEntries(totals)));

  test.each([...historyCases, ...services])(
    "the critic catches every corruption and drops nothing else: %s",
    async (name) => {
      for (const [kind, count] of Object.entries(await mutate(await sessionFor(name))))
        totals.set(kind, (totals.get(kind) ?? 0) + count);
    },
  );

  test("that was at least 2,000 corruptions, and some of every kind", () => {
    expect(total()).toBeGreaterThanOrEqual(2000);
    expect(Object.keys(corruptions).filter((kind) => !totals.get(kind))).toEqual([]);
  });
});
