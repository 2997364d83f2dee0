import { expect, test } from "vitest";
import { folderWith } from "../../test/support/files.ts";
import { leak, leakLines } from "../../test/support/leak.ts";
import { sampleWith } from "../../test/support/rule-tester.ts";
import { linesAt } from "../api/fact.ts";
import { CriticInputs } from "../contract/critic-inputs.ts";
import type { Finding } from "../contract/finding.ts";
import { validate } from "../contract/validate.ts";
import { Verdict } from "../contract/verdict.ts";
import { ClaimChecker } from "../critic/claims.ts";
import { reviewFrom } from "../critic/conclusion.ts";
import { criticise } from "../critic/verdict.ts";
import { statementOf } from "../rules/configured.ts";
import type { Rule } from "../rules/rule.ts";
import { sampleReadme } from "../rules/sample.ts";
import { secretInResponse } from "../rules/security/secret-in-response.ts";
import { openWorkspace } from "../source/workspace.ts";
import { analyze } from "./analyze.ts";
import { critique, critiqueInRounds, firstInputs } from "./critique.ts";
import { folderSession } from "./local.ts";

const rule: Rule = { ...secretInResponse, severity: "warning" };

async function drafted(
  corrupt: Partial<Finding> = {},
  { before = sampleWith(), after = sampleWith(leak(), leak("clientSecret")), rules = [rule] } = {},
) {
  const session = await folderSession({ cwd: ".", before: folderWith(before), after: folderWith(after), options: {} });
  const workspace = openWorkspace(session);
  const sound = await analyze(session, workspace, rules);
  const draft = {
    ...sound,
    findings: sound.findings.map((finding) =>
      finding.excerpt.includes("password") ? { ...finding, ...corrupt } : finding,
    ),
  };
  return { session, workspace, sound, draft, review: await critique(session, draft, { rules }) };
}

test("a sound draft converges in the first round", async () => {
  const { review } = await drafted();
  expect(review).toMatchObject({
    outcome: "comments",
    dropped: [],
    verdict: { iteration: 1, tracks: { finding: "pass" } },
  });
});

test("the reviewer corrects one fault a round, and the third round is the last", async () => {
  const twice = await drafted({ line: 3, severity: "blocking" });
  expect(twice.review.verdict?.iteration).toBe(3);
  expect(twice.review.findings).toMatchObject(twice.sound.findings);

  const thrice = await drafted({ line: 3, severity: "blocking", classification: "existing" });
  expect(thrice.review).toMatchObject({
    outcome: "incomplete",
    dropped: [{ reason: "misclassified" }],
    verdict: { iteration: 3 },
  });
  expect(leakLines(thrice.review)).toEqual(['new "clientSecret": {']);
});

test("an old fault that is drafted as new is corrected from the critic's own reading", async () => {
  const { review } = await drafted({ classification: "new", counterpart: undefined }, { before: sampleWith(leak()) });
  expect([leakLines(review), review.verdict?.iteration]).toEqual([
    ['new "clientSecret": {', 'existing "password": {'],
    2,
  ]);
});

test("a rule's finding that cannot be proved is dropped, and the review is incomplete, never clean", async () => {
  const { review } = await drafted({ evidence: [] }, { after: sampleWith(leak()) });
  expect(review).toMatchObject({ outcome: "incomplete", findings: [], dropped: [{ reason: "proof-incomplete" }] });
});

test("a draft cannot waive its own finding", async () => {
  const { review } = await drafted({ waived: { by: "the draft", reason: "none" } });
  expect(review.findings.map(({ waived }) => waived)).toEqual([undefined, undefined]);
});

test("a finding between conflict markers is dropped", async () => {
  const readme = `${sampleWith()[sampleReadme]}<<<<<<< ours\nteh\n=======\nthe\n>>>>>>> theirs\n`;
  const typo: Rule = {
    ...rule,
    check: undefined,
    checkFiles({ documents }, report) {
      const document = documents.get(sampleReadme);
      if (document?.content.text.includes("teh"))
        report({ at: linesAt(document, document.content.lineCount - 3), message: "Typo." });
    },
  };
  const { review } = await drafted({}, { after: sampleWith({ file: sampleReadme, value: readme }), rules: [typo] });
  expect(review).toMatchObject({ findings: [], dropped: [{ reason: "line-in-conflict-region" }] });
});

test("a head that has moved invalidates the review, whatever was found", async () => {
  const { session, draft } = await drafted();
  expect(await critique(session, draft, { rules: [rule], currentHead: async () => "a".repeat(40) })).toMatchObject({
    outcome: "invalidated",
    findings: [],
  });
});

test("the inputs and the verdict fit their schemas, and a gap in either is never a pass", async () => {
  const { session, workspace, draft } = await drafted();
  const inputs = validate(CriticInputs, firstInputs(session, draft), "inputs");
  const verdict = validate(Verdict, (await critiqueInRounds(session, draft, { rules: [rule] })).verdict, "verdict");
  const gap = criticise(
    { ...inputs, priorFailSets: undefined as never },
    [statementOf(rule)],
    new ClaimChecker(workspace),
  );
  const unknown = verdict.annotations.map((annotation) => ({ ...annotation, result: "fine" as never }));
  for (const broken of [gap, { ...verdict, annotations: [] }, { ...verdict, annotations: unknown }]) {
    expect(reviewFrom(draft, broken)).toMatchObject({
      outcome: "incomplete",
      findings: [],
      dropped: [{ reason: "missing-inputs" }, { reason: "missing-inputs" }],
    });
  }
});
