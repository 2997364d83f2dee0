import { expect, test } from "vitest";
import { type Files, folderWith } from "../../test/support/files.ts";
import { file, findingWith, links, ourThread, planFor, reviewWith, threadWith } from "../../test/support/posting.ts";
import type { Claim } from "../contract/claim.ts";
import { readFindingMarker } from "../contract/finding-marker.ts";
import type { Placement, Plan } from "../contract/plan.ts";
import { readState } from "../contract/state-marker.ts";
import type { Thread } from "../contract/thread.ts";
import { quarantined } from "../plan/quarantine.ts";
import { Documents } from "../source/documents.ts";
import { FolderTree } from "../source/folder-tree.ts";
import { checkBodies } from "./bodies.ts";
import { ClaimChecker } from "./claims.ts";
import { checkPlan } from "./plan.ts";

const finding = findingWith();
const [blocked, clean] = [reviewWith([finding]), reviewWith([])];

function reasonsFor(plan: Plan, threads: Thread[], review = blocked, files: Files = { [file]: {} }) {
  const checker = new ClaimChecker({ head: new Documents(new FolderTree(folderWith(files), true)) });
  const changes = [{ status: "modified", file } as const];
  return checkPlan(plan, { review, threads, changes, checker, consents: [] }).map(({ reason }) => reason);
}

test.each<[Placement["scenario"], string, Thread, string[]]>([
  ["SKIP-COVERED", "our thread", ourThread(finding), []],
  ["SKIP-COVERED", "a thread that does not exist", ourThread(finding, { id: "T2" }), ["skip-not-justified"]],
  ["SKIP-COVERED", "our thread about another rule", ourThread(findingWith({ rule: "RULE-2" })), ["skip-not-justified"]],
  ["SKIP-COVERED", "a person's thread about something else", threadWith("A typo."), ["skip-not-justified"]],
  [
    "SKIP-COVERED",
    "a person's thread in another file",
    threadWith("RULE-1", { file: "b.json" }),
    ["skip-not-justified"],
  ],
  ["RESOLVE-AND-REPOST", "our lost thread", ourThread(finding, { line: null }), []],
  ["RESOLVE-AND-REPOST", "a thread that has its place", ourThread(finding), ["shift-misclassified"]],
  ["RESOLVE-AND-REPOST", "a person's thread", threadWith("RULE-1", { line: null }), ["shift-misclassified"]],
  ["REPLY-LINE-SHIFT", "a person's lost thread", threadWith("RULE-1", { line: null }), []],
  ["REPLY-LINE-SHIFT", "our own thread", ourThread(finding, { line: null }), ["shift-misclassified"]],
])("%s is checked against %s", (scenario, _, thread, reasons) => {
  const placements: Placement[] = [{ id: finding.id, scenario, place: "thread", thread: "T1" }];
  expect(reasonsFor({ ...planFor(blocked), placements }, [thread])).toEqual(reasons);
});

test("a finding that the plan forgets, and a thread resolved without grounds, are caught", () => {
  const plan = { ...planFor(blocked), placements: [], resolve: [{ thread: "T1", url: "" }] };
  expect(reasonsFor(plan, [threadWith("Hm.")])).toEqual(["skip-not-justified", "fix-not-verified"]);
});

const lines: Claim = { kind: "lines", side: "head", file, line: 1, lines: ['"password": 1'] };

const mentions: Claim = { kind: "mentions", side: "head", file: "main.tsp", text: "@service", count: 0 };

test.each<[string, Files, Claim[] | undefined, string[]]>([
  ["TypeSpec has gained a word", { "main.tsp": "@service\nnamespace A;" }, [mentions], []],
  ["TypeSpec still lacks it", { "main.tsp": "@doc()\nnamespace A;" }, [mentions], ["fix-not-verified"]],
  ["the claim is false", { [file]: {} }, undefined, []],
  ["the file is gone", {}, undefined, []],
  ["the claim still holds", { [file]: { password: 1 } }, undefined, ["fix-not-verified"]],
  ["the file does not parse", { [file]: "{" }, undefined, ["fix-anchor-unreachable"]],
  ["the lines have only moved", { [file]: '{\r\n\t"password": 1\r\n}' }, [lines], ["fix-not-verified"]],
])("a fix is checked at the head where %s", (_, files, claims, reasons) => {
  const threads = [ourThread(finding, {}, claims)];
  expect(reasonsFor(planFor(clean, { threads }), threads, clean, files)).toEqual(reasons);
});

test("a fix needs the comment's own claims, and a rule that ran and was silent", () => {
  const threads = [ourThread(finding)];
  const plan = planFor(clean, { threads });
  expect(
    reasonsFor({ ...plan, fixes: plan.fixes.map((fix) => ({ ...fix, claims: [lines] })) }, threads, clean),
  ).toEqual(["fix-anchor-wrong"]);
  expect(reasonsFor(plan, threads, { ...clean, rulesRun: [] })).toEqual(["fix-not-verified"]);
  expect(reasonsFor(plan, threads, { ...clean, reviewed: [] })).toEqual(["fix-not-verified"]);
  expect(reasonsFor(plan, threads, reviewWith([{ ...finding, classification: "existing" }]))).toEqual([
    "fix-not-verified",
  ]);
});

test("unsafe bytes are caught, and are harmless in quarantine with their markers intact", () => {
  const sound = planFor(reviewWith([findingWith({ line: 150 })]));
  const plan = {
    ...sound,
    summary: sound.summary.replace("**Next:**", "@maintainer ``` <b>"),
    fileComments: sound.fileComments.map((comment) => ({ ...comment, body: `See #12.\n\n${comment.body}` })),
  };
  const faults = checkBodies(plan, Object.values(links));
  expect(faults.map(({ reason }) => reason)).toEqual(["unescaped-mention", "unsafe-markup", "hash-number-autolink"]);
  const mended = quarantined(plan, new Set(faults.map(({ body }) => body)));
  expect(checkBodies(mended, Object.values(links))).toEqual([]);
  expect(readState({ ours: true, body: mended.summary })).toBeDefined();
  expect(readFindingMarker({ ours: true, body: mended.fileComments[0]?.body ?? "" })?.findings).toHaveLength(1);
});
