import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folderWith, writeFiles } from "../../test/support/files.ts";
import type { Candidate } from "../contract/candidates.ts";
import { admit } from "./admit.ts";
import { diffOf, linesReplacedBy } from "./diff.ts";
import type { Edit } from "./edits.ts";

type Texts = Record<string, string | Buffer>;

function admitted(head: Texts, edits: Partial<Edit>[], { base = {} as Texts, earlier = [] as Candidate[] } = {}) {
  const whole = edits.map((edit): Edit => ({ file: "a.js", side: "head", find: null, replace: null, ...edit }));
  const bytesOf = (side: string, file: string) => {
    const text = (side === "head" ? head : base)[file];
    return text === undefined ? undefined : Buffer.from(text);
  };
  const offLimits = (file: string) => (file.includes(".test.") ? "is a test" : undefined);
  const name = `try-fix-${earlier.length + 1}`;
  return admit({ name, round: 1 }, { idea: "An idea", edits: whole }, { bytesOf, offLimits }, earlier);
}

function applied(root: string, diff: string | undefined, file: string): string | undefined {
  execFileSync("git", ["apply", "-"], { cwd: root, input: diff, stdio: "pipe" });
  return existsSync(join(root, file)) ? readFileSync(join(root, file), "utf8") : undefined;
}

test("git apply accepts the diff of any two texts, whatever the file is called", () => {
  const pieces = ["a", "é😀", "\n", "\n", "\r\n", "\r", "\t", " ", "--- a/x", "++ b", "@@", "\\", "\ufeff", "\u2028"];
  const text = fc.option(fc.string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 25 }), {
    nil: undefined,
  });
  const name = fc.constantFrom("a.js", "src/my file.js", "ü/ß.py", 'say "x".js', "-x.js", "b/a.js", "a 2020-01-01.js");
  const root = folderWith();
  fc.assert(
    fc.property(name, text, text, (file, before, after) => {
      fc.pre(before !== after);
      writeFiles(root, { [file]: before ?? "" });
      if (before === undefined) writeFiles(root, { [file]: null });
      const diff = diffOf([{ file, before, after }]);
      expect(applied(root, diff, file)).toBe(after);
      for (const run of linesReplacedBy(diff)) expect(run.file).toBe(file);
    }),
    { seed: 9, numRuns: 150 },
  );
});

test("a file keeps its byte order mark and its line endings", () => {
  const head = { "a.js": "\ufeffone();\r\ntwo();\r\nthree();\r\n" };
  const after = (edit: Partial<Edit>) => applied(folderWith(head), admitted(head, [edit]).diff, "a.js");
  expect(after({ find: "one();\ntwo();", replace: "$&\nx();" })).toBe("\ufeff$&\r\nx();\r\nthree();\r\n");
  expect(after({ replace: "x();\n" })).toBe("\ufeffx();\r\n");
});

test("a fix that starts from the base is still a diff against the head", () => {
  const head = { "a.js": "keep();\ntheirs();\nkeep2();\n" };
  const base = { "a.js": "keep();\nbug();\nkeep2();\n" };
  const { diff = "" } = admitted(head, [{ side: "base", find: "bug", replace: "ours" }], { base });
  expect(applied(folderWith(head), diff, "a.js")).toBe("keep();\nours();\nkeep2();\n");
  expect(linesReplacedBy(diff)).toEqual([{ file: "a.js", first: 2, last: 2 }]);
});

test.each<[string, Partial<Edit>[]]>([
  ["is not in `a.js`", [{ find: "z", replace: "y" }]],
  ["more than once", [{ find: "x", replace: "y" }]],
  ["`b.js` does not exist", [{ file: "b.js", find: "x", replace: "y" }]],
  ["`a.test.js`, which is a test", [{ replace: "y();" }, { file: "./a.test.js" }]],
  ["is not UTF-8 text", [{ file: "latin.js", replace: "y" }]],
  ["a binary file", [{ replace: "\0" }]],
  ["larger than 12 kB", [{ replace: "y();\n".repeat(50_000) }]],
  ["more than 20 files", Array.from({ length: 21 }, (_, index) => ({ file: `${index}.js`, replace: "y" }))],
  ["near-copy of the pull request", []],
  ["near-copy of the pull request", [{ replace: "// Twice.\nx()\nx()\n" }]],
])("a candidate is rejected with the reason: %s", (reason, edits) => {
  const candidate = admitted({ "a.js": "x(); x();\n", "latin.js": Buffer.from([0xe9]) }, edits);
  expect(candidate.rejected).toContain(reason);
  expect(candidate.diff).toBeUndefined();
});

const inFunction = (body: string) => `function f(a) {\n  ${body}\n}\n`;

test.each([
  [true, "a.js", inFunction("const n = a + 1;\n  return n;"), inFunction("const next = a+1 // Why.\n  return next")],
  [true, "a.js", "f('x');", 'f("x");'],
  [true, "a.py", "def f(a):\n    return a  # why\n", "def f( a ):\n\n    return a\n"],
  [false, "a.js", "a < b", "a <= b"],
  [false, "a.js", 'f("a b")', 'f("ab")'],
  [false, "a.js", "f(/a b/)", "f(/a  b/)"],
  [false, "a.js", "f(/^a:\\/\\//, 1)", "f(/^a:\\/\\//, 2)"],
  [false, "a.js", inFunction("let x = 1;\n  let y = 2;\n  f(x)"), inFunction("let x = 1;\n  let y = 2;\n  f(y)")],
  [false, "a.py", "if a:\n    b()\n    c()\n", "if a:\n    b()\nc()\n"],
  [false, "a.py", "x = a // 2\n", "x = a // 3\n"],
  [false, "a.rb", "a # b\n", "a # c\n"],
])("near-copies: %s for %s with %j and %j", (isCopy, file, one, other) => {
  const first = admitted({}, [{ file, replace: one }]);
  const { rejected } = admitted({}, [{ file, replace: other }], { earlier: [first] });
  expect(rejected).toBe(isCopy ? "It is a near-copy of `try-fix-1`." : undefined);
});
