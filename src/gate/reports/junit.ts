import { InputError } from "../../contract/errors.ts";
import { failure, type TestResult } from "./report.ts";
import type { Element } from "./xml.ts";

/** A test as an XML report names it. Each runner has its own way from these to a file. */
export interface XmlCase extends Pick<TestResult, "name" | "status" | "message"> {
  suites: string[];
  className: string;
  path?: string;
}

export function junitCases(root: Element): XmlCase[] {
  if (root.tag !== "testsuites" && root.tag !== "testsuite") {
    throw new InputError(`the report starts with <${root.tag}>, which is neither JUnit XML nor TRX`);
  }
  return casesIn(root, []);
}

function casesIn(element: Element, suites: string[], inheritedPath?: string): XmlCase[] {
  const { name = "", classname: className = "", file: path = inheritedPath } = element.attributes;
  if (element.tag === "testcase") return [{ suites, className, name, path, ...outcomeOf(element) }];
  const inner = element.tag === "testsuite" ? [...suites, name] : suites;
  return element.children.flatMap((child) => casesIn(child, inner, path));
}

function outcomeOf({ children, attributes }: Element): Pick<TestResult, "status" | "message"> {
  const skipped = children.find(({ tag }) => tag === "skipped");
  const fault = children.find(({ tag }) => tag === "failure" || tag === "error");
  // node:test writes both elements for a to-do test that fails.
  if (fault && skipped?.attributes.type !== "todo") {
    return failure([fault.attributes.message, fault.text].filter(Boolean).join("\n"));
  }
  return { status: skipped || /^(notrun|disabled|skipped)$/.test(attributes.status ?? "") ? "skipped" : "passed" };
}
