import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../contract/errors.ts";
import { readGoJson } from "./go-json.ts";
import { readJestJson } from "./jest-json.ts";
import { junitCases } from "./junit.ts";
import { readNodeEvents } from "./node-events.ts";
import { trxCases } from "./trx.ts";
import { parseXml } from "./xml.ts";

const lines = (...events: object[]) => events.map((event) => `${JSON.stringify(event)}\n`).join("");

const junit = `<?xml version="1.0"?>\r\n<testsuites><testsuite name="outer" file="a.rb"><testsuite name="inner">
  <testcase classname="A" name="1 &lt; 2&#10;"/>
  <testcase classname="A" name="fails"><failure message="no"><![CDATA[<stack>]]></failure></testcase>
  <testcase classname="A" name="errs"><error/></testcase>
  <testcase classname="A" name="later"><skipped/></testcase>
  <testcase classname="A" name="slow"><failure message="Timeout of 2000ms exceeded."/></testcase>
  <testcase classname="A" name="007" status="notrun"/>
</testsuite></testsuite></testsuites>`;

const trx = `<?xml version="1.0" encoding="utf-8"?>
<TestRun xmlns="http://microsoft.com/schemas/VisualStudio/TeamTest/2010"><Results>
  <UnitTestResult testId="1" testName="App.Sums.Adds(a: 1)" outcome="Passed"/>
  <UnitTestResult testId="1" testName="Rows" outcome="Failed"><InnerResults>
    <UnitTestResult testId="1" testName="Rows (1)" outcome="Failed"><Output><ErrorInfo><Message>Expected 5</Message></ErrorInfo></Output></UnitTestResult>
    <UnitTestResult testId="1" testName="Rows (2)" outcome="NotExecuted"/>
  </InnerResults></UnitTestResult>
  <UnitTestResult testId="1" testName="Slow" outcome="Timeout"/>
</Results><TestDefinitions><UnitTest id="1"><TestMethod className="App.Sums, App.Tests" name="Adds"/></UnitTest></TestDefinitions></TestRun>`;

const go = lines(
  { Action: "run", Test: "TestTable" },
  { Action: "pass", Test: "TestTable/a" },
  { Action: "output", Test: "TestTable/b", Output: "    x_test.go:9: got 1\n" },
  { Action: "fail", Test: "TestTable/b" },
  { Action: "fail", Test: "TestTable" },
  { Action: "run", Test: "TestExits" },
  { Action: "fail" },
);

const failed = { ancestorTitles: ["a"], title: "b", status: "failed", failureMessages: ["no"] };
const jest = JSON.stringify({ testResults: [{ name: "a.js", status: "failed", assertionResults: [failed] }] });
const node = lines(
  { path: "a.js", type: "test:start", name: "a", nesting: 0 },
  { path: "a.js", type: "test:fail", name: "b", nesting: 1, message: "no" },
);

test("JUnit XML is read through nested suites", () => {
  const cases = junitCases(parseXml(junit));
  expect(cases.map(({ status }) => status)).toEqual(["passed", "failed", "failed", "skipped", "timed-out", "skipped"]);
  expect(cases[0]).toMatchObject({ suites: ["outer", "inner"], className: "A", name: "1 < 2\n", path: "a.rb" });
  expect([cases[1]?.message, cases[5]?.name]).toEqual(["no\n<stack>", "007"]);
});

test("a report with thousands of escaped characters is read, and one that declares entities is not", () => {
  const many = `<testsuite>${'<testcase name="&lt;&amp;&#10;&gt;"/>'.repeat(5000)}</testsuite>`;
  expect(junitCases(parseXml(many))).toHaveLength(5000);
  expect(() => parseXml('<!DOCTYPE a [<!ENTITY b "c">]><testsuite/>')).toThrow("entities");
});

test("TRX is read row by row", () => {
  expect(trxCases(parseXml(trx))).toMatchObject([
    { className: "App.Sums", name: "Adds(a: 1)", status: "passed" },
    { name: "Rows (1)", status: "failed", message: "Expected 5" },
    { name: "Rows (2)", status: "skipped" },
    { name: "Slow", status: "timed-out" },
  ]);
});

test("a Go subtest's failure is not its parent's, and a test that ends the process has failed", () => {
  const { tests, cutShort } = readGoJson(go, new Map([["TestTable", "x_test.go"]]), "");
  expect(tests).toMatchObject([
    { name: "TestTable", status: "passed", parent: true },
    { name: "TestTable/a", status: "passed", file: "x_test.go" },
    { name: "TestTable/b", status: "failed", message: expect.stringContaining("got 1") },
    { name: "TestExits", status: "failed" },
  ]);
  expect(cutShort).toBe(true);
});

test.each<[string, string, (text: string) => { name: string; status: string }[]]>([
  ["JUnit", junit, (text) => junitCases(parseXml(text))],
  ["TRX", trx, (text) => trxCases(parseXml(text))],
  ["Go", go, (text) => readGoJson(text, new Map(), "").tests],
  ["jest", jest, (text) => readJestJson(text, (path) => path).tests],
  ["node:test", node, (text) => readNodeEvents(text, (path) => path).tests],
])("a damaged %s report gives tests or an InputError", (_, sample, read) => {
  const scraps = fc.constantFrom(
    "null",
    "[]",
    "-1",
    '"',
    "<",
    ">",
    "&#x110000;",
    "\n",
    "__proto__",
    "constructor",
    "<a>",
  );
  const edit = fc.tuple(
    fc.nat(sample.length),
    fc.nat(20),
    fc.oneof(scraps, fc.string({ unit: "binary", maxLength: 4 })),
  );
  const damaged = fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), sample));
  const attempt = (text: string) => {
    try {
      return read(text);
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  };
  expect(read(sample).length).toBeGreaterThan(0);
  const isSound = ({ name, status }: { name: string; status: string }) =>
    typeof name === "string" && ["passed", "failed", "skipped", "timed-out"].includes(status);
  fc.assert(
    fc.property(damaged, (text) => attempt(text).every(isSound)),
    { seed: 8, numRuns: 1000 },
  );
});

test("a Go test that another's panic cut off has not failed", () => {
  const events = lines(
    { Action: "pause", Test: "TestWaits" },
    { Action: "output", Test: "TestPanics", Output: "panic: no\n" },
    { Action: "fail", Test: "TestPanics" },
    { Action: "fail" },
  );
  expect(readGoJson(events, new Map(), "")).toMatchObject({ tests: [{ name: "TestPanics" }], cutShort: true });
});
