import { expect, test } from "vitest";
import { folderWith } from "../../test/support/files.ts";
import { leak } from "../../test/support/leak.ts";
import { sampleWith } from "../../test/support/rule-tester.ts";
import type { Finding } from "../contract/finding.ts";
import { secretInResponse } from "../rules/security/secret-in-response.ts";
import { Documents } from "../source/documents.ts";
import { FolderTree } from "../source/folder-tree.ts";
import { openWorkspace } from "../source/workspace.ts";
import { analyze } from "../stages/analyze.ts";
import { critique } from "../stages/critique.ts";
import { checkSession } from "../stages/local.ts";
import { withOverride } from "./override.ts";
import { faultInOverrideReason } from "./override-reason.ts";

const documents = () =>
  new Documents(new FolderTree(folderWith({ "documentation/none.md": "one\ntwo\nthree\n" }), true));
const statement = "A server must not ignore a `readOnly` value that differs.";

test.each([
  'The rule says "must not ignore a readOnly value", and this does.',
  "It says “must not ignore a `readOnly` value”.",
  "Required by documentation/none.md:L2-L3 for this service.",
  "Nonetheless ignored by (documentation/none.md:L3).",
])("%s is a reason", (reason) => {
  expect(faultInOverrideReason(reason, { statement, documents: documents() })).toBeUndefined();
});

test.each([
  ["   too short   ", "at least 20"],
  ["I Disagree, see documentation/none.md:L1", "`Disagree`"],
  ['"will fix later, I promise" documentation/none.md:L1', "`will fix later`"],
  ['The rule says "a server may do as it likes".', "must hold"],
  ['The rule says "must not" quite plainly.', "must hold"],
  ["Required by documentation/other.md:L1", "must hold"],
  ["Required by documentation/none.md:L2-L4", "says nothing"],
  ["Required by ../outside.md:L1 as well", "must hold"],
])("%s is not", (reason, why) => {
  expect(faultInOverrideReason(reason, { statement, documents: documents() })).toContain(why);
});

async function overriding(corrupt: Partial<Finding>, heuristic = false) {
  const rules = [heuristic ? { ...secretInResponse, heuristic: true as const } : secretInResponse];
  const session = await checkSession({ cwd: folderWith(sampleWith(leak())), paths: ["."], options: {} });
  const sound = await analyze(session, openWorkspace(session), rules);
  const draft = { ...sound, findings: sound.findings.map((finding) => ({ ...finding, ...corrupt })) };
  const review = await critique(session, draft, { rules, rounds: 1 });
  const reason = `The rule says "${secretInResponse.statement.slice(0, 30)}".`;
  return {
    review,
    override: () =>
      withOverride(review, draft, { id: draft.findings[0]?.id ?? "", by: "maintainer", reason }, documents()),
  };
}

test("an override restores a dropped finding, and the review is no longer incomplete", async () => {
  const { review, override } = await overriding({ line: 1 });
  expect(review.outcome).toBe("incomplete");
  expect(override()).toMatchObject({
    outcome: "changes-requested",
    dropped: [],
    failures: [],
    findings: [{ override: { by: "maintainer" } }],
  });
});

test("a heuristic finding is a Warning until a maintainer overrides", async () => {
  const { review, override } = await overriding({}, true);
  expect(review.findings).toMatchObject([{ severity: "warning", confidence: "medium" }]);
  expect(override().findings).toMatchObject([{ severity: "blocking" }]);
});

test("a finding with no proof cannot be overridden, nor one that passed", async () => {
  expect((await overriding({ evidence: [] })).override).toThrow("`proof-incomplete` cannot be overridden");
  expect((await overriding({})).override).toThrow("neither dropped nor downgraded");
});
