import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hostileText, seeded } from "../../test/support/hostile-text.ts";
import { hazardsIn } from "../markdown/hygiene.ts";
import { parseCommand } from "./command.ts";

const parse = (comment: string) => parseCommand(comment, { linux: {}, macOS: { aliases: ["mac"] } });
const [id, other] = ["a123456789", "b123456789"];

test.each([
  ["/review", { kind: "review" }],
  ["\ufeff  /REVIEW\r\nThanks, tests are on their way.", { kind: "review" }],
  ["/review MAC", { kind: "review", platform: "macOS" }],
  ["/review mac --platform=linux", { kind: "review", platform: "linux" }],
  ["/review ABCDEF1 -p mac --all", { kind: "review", sha: "abcdef1", platform: "macOS", all: true }],
  ['/review --only "a b/**" --only=`c/*`', { kind: "review", only: ["a b/**", "c/*"] }],
  ["/review -b refs/heads/try/new-1.2", { kind: "review", branch: "try/new-1.2" }],
  ["/review -b -p linux", { kind: "review", platform: "linux", malformedBranch: true }],
  ["/review tests", { kind: "tests" }],
  ["/review Cancel", { kind: "cancel" }],
  ["/review skip-critic", { kind: "skip-critic" }],
  ["/review help", { kind: "help" }],
  [
    `/review dismiss \`${id}\` It is a name,\r\nnot a secret.`,
    { kind: "dismiss", id, reason: "It is a name, not a secret." },
  ],
  [`/review override ${id} See docs/a.md:L3`, { kind: "override", id, reason: "See docs/a.md:L3" }],
  ["/review apply", { kind: "apply", ids: [] }],
  [`/review apply ${id}, ${other} ${id}`, { kind: "apply", ids: [id, other] }],
  [`/review apply\n${id}\n${other}`, { kind: "apply", ids: [id, other] }],
  ["/review verdict\r\n<!-- a -->\r\nb", { kind: "verdict", text: "<!-- a -->\r\nb" }],
])("%j is understood", (comment, command) => expect(parse(comment)).toEqual(command));

test.each(["", "/reviewer", "/review-all", "Please /review", "> /review", "`/review`"])("%j is no command", (comment) =>
  expect(parse(comment)).toBeUndefined(),
);

test.each([
  ["/review dismis", "Did you mean `dismiss`?"],
  ["/review -p linx", "Did you mean `linux`?"],
  ["/review --al", "Did you mean `--all`?"],
  ["/review --only", "`--only` needs a value."],
  ["/review tests now", "takes nothing after it"],
  [`/review dismiss ${id}`, "ID REASON"],
  [`/review dismiss ${id} ${"a".repeat(501)}`, "within 500 characters"],
  ["/review apply everything", "`everything` is not an id"],
  ["/review verdict", "Paste the verdict"],
])("%j starts nothing and is answered", (comment, answer) =>
  expect(parse(comment)).toEqual({ kind: "invalid", answer: expect.stringContaining(answer) }),
);

test.each([
  "a..b",
  "a//b",
  "/a",
  "a/",
  "a;b",
  "$(id)",
  "a.lock",
  "fork:main",
  "refs/pull/1/head",
  "pull/1/merge",
  "refs/tags/v1",
  "HEAD",
  "1a".repeat(20),
])("-b %s falls back to the default branch", (name) =>
  expect(parse(`/review -b ${name}`)).toEqual({ kind: "review", malformedBranch: true }),
);

test("git accepts every branch name that is let through", () => {
  const parts = fc.array(fc.constantFrom("a", "a", "b1", "/", ".", "-", ".lock", "@{", "~"), {
    minLength: 1,
    maxLength: 5,
  });
  const names = fc.sample(parts, seeded(150)).flatMap((name) => {
    const command = parse(`/review -b=${name.join("")}`);
    return (command?.kind === "review" && command.branch) || [];
  });
  expect(names.length).toBeGreaterThan(10);
  expect(names.filter((name) => spawnSync("git", ["check-ref-format", `refs/heads/${name}`]).status !== 0)).toEqual([]);
});

test("whatever follows /review gives a command, or an answer of one harmless line", () => {
  const start = fc.constantFrom("", "-p ", "-b ", "--only ", "apply ", "dismiss ", `override ${id} `, "__proto__ ");
  fc.assert(
    fc.property(start, hostileText, (words, text) => {
      const command = parse(`/review ${words}${text}`);
      expect(command).toBeDefined();
      if (command?.kind !== "invalid") return;
      expect(command.answer).not.toMatch(/[\r\n]/);
      expect(hazardsIn(command.answer)).toEqual([]);
    }),
    seeded(500),
  );
});
