import { expect, test } from "vitest";
import { reviewFiles } from "../../../test/support/rule-tester.ts";
import { testCases } from "../../../test/support/typespec-tester.ts";
import { sampleMain } from "./sample.ts";
import { unparsable } from "./unparsable.ts";

testCases(
  unparsable,
  [
    ["a brace that went, on a line that did not change", "model A {\na: string;\n\nmodel B {}", "a: string;"],
    ["conflict markers", "<<<<<<< ours\nmodel A {}\n=======\nmodel B {}\n>>>>>>> theirs", "<<<<<<< ours"],
    ["a byte order mark and CRLF", { [sampleMain]: "\uFEFFmodel A {\r\n\ta: string;\r\n}\r\n" }],
    ["a doc comment with a doubtful tag", "/** @param */\nmodel A {}"],
  ],
  "model A {\na: string;\n}\nmodel B {}",
);

test("a file saved as UTF-16 is told so", async () => {
  const { findings } = await reviewFiles({ after: { "main.tsp": "m\0o\0d\0e\0l\0" }, rules: [unparsable] });
  expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining("UTF-16")]);
});
