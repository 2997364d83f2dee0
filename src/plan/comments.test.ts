import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded } from "../../test/support/hostile-text.ts";
import {
  afterPosting,
  file,
  findingWith,
  ourThread,
  planFor,
  reviewWith,
  threadWith,
  writesOf,
} from "../../test/support/posting.ts";
import type { Finding } from "../contract/finding.ts";
import { Plan } from "../contract/plan.ts";
import { validate } from "../contract/validate.ts";

const placesOf = ({ placements }: Plan) => placements.map(({ place }) => place);
const many = (length: number, fields: Partial<Finding> = {}) =>
  Array.from({ length }, (_, index) => findingWith({ rule: `R-${index}`, ...fields }));

test("a finding goes on its line in the diff, else on its file, else in the summary", () => {
  const findings = [
    findingWith({ line: 100 }),
    findingWith({ line: 101 }),
    findingWith({ rule: "RULE-2", file: "shared.json" }),
  ];
  const plan = planFor(reviewWith(findings));
  expect(placesOf(plan)).toEqual(["inline", "file", "summary"]);
  expect(plan.summary).toContain("<details open><summary>Findings shown only here (1)");
});

test("a finding outside the diff is raised where another of its places is inside", () => {
  const alsoAt = [{ file, line: 205, excerpt: "", evidence: [] }];
  expect(planFor(reviewWith([findingWith({ file: "shared.json", alsoAt })])).review?.comments).toMatchObject([
    { file, line: 205 },
  ]);
});

test("existing and waived findings get no comment", () => {
  const findings = [
    findingWith({ classification: "existing" }),
    findingWith({ line: 11, waived: { by: "a", reason: "b" } }),
  ];
  expect(planFor(reviewWith(findings))).toMatchObject({ review: null, placements: [], event: "COMMENT" });
});

test("a suggestion can be committed only when the comment spans its lines in one hunk", () => {
  const commentFor = (endLine: number, lines: string[]) =>
    planFor(reviewWith([findingWith({ line: 99, suggestion: { startLine: 98, endLine, lines } })])).review?.comments[0];
  expect(commentFor(100, ["\t@secret ```"])).toMatchObject({
    startLine: 98,
    line: 100,
    body: expect.stringContaining("````suggestion\n\t@secret ```\n````"),
  });
  expect(commentFor(100, [])?.body).toContain("```suggestion\n```");
  expect(commentFor(200, ["a"])).toMatchObject({
    line: 99,
    body: expect.stringContaining("Replace lines 98 to 200 with:"),
  });
  expect(commentFor(100, ["::error::"])?.body).not.toContain("```");
  expect(commentFor(100, ["Caf\uFFFD"])?.body).not.toContain("```");
});

test("three repeats of a rule share a comment, at the first that is in the diff", () => {
  const findings = [150, 200, 205].map((line) => findingWith({ line }));
  const comments = planFor(reviewWith(findings)).review?.comments;
  expect(comments).toMatchObject([{ line: 200, findings: [1, 0, 2].map((index) => findings[index]?.id) }]);
  for (const { id } of findings) expect(comments?.[0]?.body).toContain(`id \`${id}\``);
});

test("past max-comments the least important are disclosed, and get their turn when there is room", () => {
  const findings = [findingWith({ rule: "RULE-2", category: "naming" }), findingWith()];
  const setting = { config: { "max-comments": 1 } };
  const plan = planFor(reviewWith(findings), setting);
  expect(plan.review?.comments).toMatchObject([{ findings: [findings[1]?.id] }]);
  expect(plan.summary).toContain("Findings over the limit for comments (1)");
  expect(placesOf(planFor(reviewWith(findings.slice(0, 1)), afterPosting(plan, setting)))).toEqual(["inline"]);
});

test("earlier warnings never keep out a new Blocking finding", () => {
  const warnings = many(20, { severity: "warning" });
  const plan = planFor(reviewWith([...warnings, findingWith()]), afterPosting(planFor(reviewWith(warnings))));
  expect(plan.review?.comments).toHaveLength(1);
});

test("if the threads cannot be read, every finding is in the summary and none is inline", () => {
  const plan = planFor(reviewWith([findingWith()]), { threads: "unreadable" });
  expect(plan).toMatchObject({
    event: "REQUEST_CHANGES",
    review: { comments: [] },
    fileComments: [],
    placements: [{ place: "summary" }],
  });
  expect(plan.summary).toContain("could not be read");
});

test("whatever the findings and threads, few requests are needed, none is raised twice and a rerun adds nothing", () => {
  const entry = fc.record({
    rule: fc.integer({ min: 1, max: 12 }).map((number) => `RULE-${number}`),
    line: fc.integer({ min: 1, max: 300 }),
    file: fc.constantFrom(file, file, "shared.json"),
    severity: fc.constantFrom("blocking", "warning"),
    thread: fc.constantFrom("none", "none", "none", "ours", "lost", "person"),
  });
  const entries = fc.uniqueArray(entry, { selector: ({ line }) => line, maxLength: 60, size: "max" });
  fc.assert(
    fc.property(entries, fc.nat(25), (list, max) => {
      const review = reviewWith(list.map(({ thread, ...fields }) => findingWith(fields)));
      const threads = review.findings.flatMap((finding, index) => {
        const kind = list[index]?.thread;
        const at = {
          id: `T${index}`,
          file: finding.file,
          originalLine: finding.line,
          line: kind === "ours" ? finding.line : null,
        };
        return kind === "none" ? [] : kind === "person" ? threadWith(finding.rule, at) : ourThread(finding, at);
      });
      const setting = { threads, config: { "max-comments": max } };
      const plan = validate(Plan, planFor(review, setting), "plan");
      const posts = [...(plan.review?.comments ?? []), ...plan.fileComments];
      const raised = posts.flatMap(({ findings }) => findings);
      expect(posts.length).toBeLessThanOrEqual(max);
      expect(plan.fileComments.length + plan.replies.length).toBeLessThanOrEqual(7);
      expect(new Set(raised).size).toBe(raised.length);
      for (const { id } of review.findings) expect(plan.summary).toContain(id);
      expect(writesOf(planFor(review, afterPosting(plan, setting)))).toEqual([]);
    }),
    seeded(40),
  );
});
