import type { Fact } from "../../api/fact.ts";
import type { Operation } from "../../api/operation.ts";
import { code, listOf } from "../../api/phrases.ts";
import type { Report } from "../rule.ts";

interface Expected {
  required: readonly string[];
  optional?: readonly string[];
  because?: Fact;
}

/** Error codes and `default` are other rules' business. A wrong code that stands in for a missing one is one fault. */
export function reportStatusCodes(
  operation: Operation,
  { required, optional = [], because }: Expected,
  report: Report,
): void {
  const allowed = [...required, ...optional];
  const unexpected = operation.responses.filter(
    (response) => /^[123]/.test(response.code) && !allowed.includes(response.code),
  );
  const missing = required.filter((status) => !operation.response(status));
  const gaps = missing.map((status) => operation.node.at("responses", status));
  const found = { because: [because, gaps] as const, operations: [operation] };
  const name = `${operation.longRunning.isTrue ? "The long-running " : ""}${code(operation.label)}`;
  for (const response of unexpected) {
    const instead = missing.length > 0 ? `, and it lacks ${listOf(missing)}` : "";
    report({ ...found, at: response.use, message: `${name} must not answer ${code(response.code)}${instead}.` });
  }
  // Any other response needs a decision about its body.
  const edits = missing.join() === "204" ? gaps.map((at) => ({ at, value: { description: "No content." } })) : [];
  if (gaps[0] && unexpected.length === 0)
    report({ ...found, at: gaps[0], edits, message: `${name} does not declare ${listOf(missing)}.` });
}

/** LintDiff's rules on a method's status codes, which also ask for `default` and for no error code beside it. */
export const codeRules = ["Put", "Patch", "Post", "Delete"].map((method) => `${method}ResponseCodes`);
export const codeRulesOf = ({ method }: Operation) => codeRules.filter((name) => name.toLowerCase().startsWith(method));
