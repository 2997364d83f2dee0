import { expect, test } from "vitest";
import { noteOf, recordIn, type TestRecord } from "../contract/test-record.ts";
import { described } from "./decision.ts";

test.each<TestRecord>([
  { gate: "PASSED" },
  { gate: "SKIPPED", deep: "FAILED" },
  { gate: "INCONCLUSIVE", deep: "INCONCLUSIVE", retestDue: true },
])("%j is read back from a status, however long its text", (record) => {
  const description = described("A long reason. ".repeat(20), noteOf(record));
  expect([description.length <= 140, recordIn(description)]).toEqual([true, record]);
});

test("statuses of the first release are read too, and one without tests says nothing", () => {
  const descriptions = [
    "The test gate failed. Gate FAILED",
    "The last test result was FAILED. A maintainer's /review runs the tests again. Gate INCONCLUSIVE",
    "The review failed",
  ];
  expect(descriptions.map(recordIn)).toEqual([
    { gate: "FAILED" },
    { gate: "INCONCLUSIVE", retestDue: true },
    undefined,
  ]);
});
