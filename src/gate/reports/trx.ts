import type { XmlCase } from "./junit.ts";
import { failure } from "./report.ts";
import { descendants, type Element } from "./xml.ts";

export function trxCases(root: Element): XmlCase[] {
  const classes = new Map(
    descendants(root, "UnitTest").map((test) => [
      test.attributes.id,
      // Older writers put the assembly after the class.
      descendants(test, "TestMethod")[0]?.attributes.className?.split(",")[0],
    ]),
  );
  // A data-driven test holds one result for each row.
  const leaves = descendants(root, "UnitTestResult").filter((it) => descendants(it, "UnitTestResult").length === 0);
  return leaves.map((result) => {
    const { testId, testName = "", outcome } = result.attributes;
    const className = classes.get(testId) ?? "";
    const name = testName.startsWith(`${className}.`) ? testName.slice(className.length + 1) : testName;
    return { suites: [], className, name, ...outcomeOf(outcome, descendants(result, "Message")[0]?.text ?? "") };
  });
}

function outcomeOf(outcome: string | undefined, message: string): Pick<XmlCase, "status" | "message"> {
  if (outcome === "Passed") return { status: "passed" };
  if (outcome === "Failed" || outcome === "Error") return failure(message);
  if (outcome === "Timeout" || outcome === "Aborted") return { status: "timed-out", message };
  return { status: "skipped" };
}
