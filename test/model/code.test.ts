import { expect, test } from "vitest";
import { cart, inCart, overrun } from "../support/cart.ts";
import { modelKey } from "../support/model-server.ts";
import { asking, proposed, ruling } from "../support/review-script.ts";
import { reviewWith } from "./reviewing.ts";

test.each([
  ["concur", "high", ["blocking CODE-CORRECTNESS 4"]],
  ["concur", "medium", ["blocking CODE-CORRECTNESS 4"]],
  ["concur", "low", ["warning CODE-CORRECTNESS 4"]],
  ["dispute", "high", ["warning CODE-CORRECTNESS 4"]],
  ["refute", "low", []],
] as const)("when the critic says %s with %s confidence, the review has %j", async (verdict, confidence, found) => {
  const review = await reviewWith({ findings: [overrun], ruling: () => ruling(verdict, confidence) });
  expect(review).toMatchObject({ found, failures: [], reasons: found.length > 0 ? [] : ["rule-misapplied"] });
  expect(asking(review.requests, "verdict")).toHaveLength(1);
});

test("the critic cannot raise a severity, and has none of the reviewer's context", async () => {
  const review = await reviewWith({ findings: [{ ...overrun, severity: "suggestion" }] });
  expect(review.found).toEqual(["suggestion CODE-CORRECTNESS 4"]);
  expect(JSON.parse(review.requests[1]?.raw ?? "").messages).toHaveLength(2);
  expect(review.requests[1]?.raw).not.toContain("Correctness reviewer");
});

test("a finding on which the critic gives no ruling is not shown", async () => {
  const review = await reviewWith({ findings: [overrun], ruling: () => ({ text: "Fine by me." }) });
  expect(review).toMatchObject({ outcome: "incomplete", found: [], reasons: ["missing-inputs"] });
});

test("the id survives other words, a miscounted line, a longer quotation, CRLF and lines added above", async () => {
  const idOf = async (finding: object, text = cart.after) =>
    (await reviewWith({ findings: [{ ...overrun, ...finding }] }, { after: { [cart.file]: text } })).findings[0]?.id;
  const id = await idOf({});
  expect(id).toBeDefined();
  expect(await idOf({ message: "Off by one.", scenario: "Any cart.", severity: "warning", line: 6 })).toBe(id);
  expect(await idOf({ line: 3, quote: `let sum = 0;\n${overrun.quote}` })).toBe(id);
  expect(await idOf({ line: 14 }, `\ufeff${"// More\n".repeat(10)}${cart.after}`.replaceAll("\n", "\r\n"))).toBe(id);
});

test("a finding needs a failing scenario, and a line that the change touches", async () => {
  const old = `// Old\nexport const zero = 1;\n${"\n".repeat(6)}`;
  const findings = [
    proposed(overrun.rule, cart.file, old + cart.after, "average", { scenario: " " }),
    proposed(overrun.rule, cart.file, old + cart.after, "zero"),
  ];
  const sides = { before: { [cart.file]: old + cart.before }, after: { [cart.file]: old + cart.after } };
  expect(await reviewWith({ findings }, sides)).toMatchObject({
    outcome: "clean",
    reasons: ["rule-misapplied", "misclassified"],
  });
});

test("a fault made by removing a line is new, though every line that is left is old", async () => {
  const after = cart.before.replace("  if (!items) return 0;\n", "");
  const findings = [proposed(overrun.rule, cart.file, after, "for (const")];
  expect((await reviewWith({ findings }, { after: { [cart.file]: after } })).findings).toMatchObject([
    { classification: "new", line: 3 },
  ]);
});

test("a fix to source code is given in words, since it cannot be tried", async () => {
  const { findings } = await reviewWith({ findings: [{ ...overrun, fix: "Use `<`.", replacement: "  for (;;) {" }] });
  expect(findings.map(({ fix, suggestion }) => [fix, suggestion])).toEqual([["Use `<`.", undefined]]);
});

test("an answer with the key in it leaves nothing of itself", async () => {
  const hidden = Buffer.from(modelKey).toString("hex");
  const { requests, ...review } = await reviewWith({ findings: [overrun, inCart("average", { message: hidden })] });
  expect(review).toMatchObject({ outcome: "incomplete", found: [] });
  expect(JSON.stringify(review)).not.toContain(hidden);
});

test("credentials, lock files, binaries and minified files are listed and never sent; prose is neither", async () => {
  const hidden = { ".env": "A=hush", "a.bin": "hush\0", "a.min.js": "hush;".repeat(5000), "yarn.lock": "hush" };
  const review = await reviewWith({}, { after: { ...hidden, "README.md": "hush", [cart.file]: cart.after } });
  expect(review.unjudged?.files.map(({ file }) => file).sort()).toEqual(Object.keys(hidden));
  expect(review.requests.map(({ material }) => material.includes("hush"))).toEqual([false]);
});

const bigChange = Object.fromEntries(
  Array.from({ length: 12 }, (_, file) => [
    `src/part${file}.js`,
    Array.from({ length: 300 }, (_, line) => `export const value${line} = ${file} * ${line};\n`).join(""),
  ]),
);

test("a large change is reviewed in parts, which together show each line once", async () => {
  const review = await reviewWith({}, { before: {}, after: bigChange });
  expect(review.requests.length).toBeGreaterThan(3);
  expect(review.requests.flatMap(({ material }) => material.match(/^\+\d+\|/gm))).toHaveLength(12 * 300);
  expect(review).toMatchObject({ outcome: "clean", unreviewed: [] });
});

test("what the budget does not reach is listed, and the critic can still afford its ruling", async () => {
  const findings = [
    proposed(overrun.rule, "src/part0.js", bigChange["src/part0.js"] ?? "", "value1 ", { severity: "warning" }),
  ];
  const script = {
    findings: ({ material }: { material: string }) => ({
      json: { findings: material.includes("+2| export const value1 = 0") ? findings : [] },
    }),
  };
  const review = await reviewWith(script, { before: {}, after: bigChange, config: { "model-budget": 30_000 } });
  expect(review).toMatchObject({ outcome: "incomplete", found: ["warning CODE-CORRECTNESS 2"], failures: [] });
  const { inputTokens = 0, outputTokens = 0 } = review.usage?.[0] ?? {};
  expect(inputTokens + outputTokens).toBeLessThanOrEqual(30_000);

  const sent = asking(review.requests, "findings")
    .map(({ material }) => material)
    .join("\n");
  const partlyUnsent = Object.entries(bigChange).filter(([, text]) =>
    text.split("\n").some((line) => !sent.includes(line)),
  );
  expect(partlyUnsent.length).toBeLessThan(12);
  expect(review.unreviewed.map(({ file }) => file).sort()).toEqual(partlyUnsent.map(([file]) => file).sort());
  expect(review.unreviewed.at(-1)?.reason).toBe("The model did not judge lines 1 to 300. The token budget is used up.");
});

test("the critic rules on at most 40 findings, and the rest are not shown", async () => {
  const findings = Object.entries(bigChange).flatMap(([file, text]) =>
    [1, 2, 3, 4].map((line) => proposed(overrun.rule, file, text, `value${line} `, { severity: "warning" })),
  );
  const review = await reviewWith({ findings }, { before: {}, after: bigChange });
  expect([asking(review.requests, "verdict").length, review.found.length, review.dropped.length]).toEqual([40, 40, 8]);
  expect(review.outcome).toBe("incomplete");
});
