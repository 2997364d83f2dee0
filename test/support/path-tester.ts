import { pathItem } from "../../src/rules/graph/sample-paths.ts";
import type { Rule } from "../../src/rules/rule.ts";
import type { JsonObject } from "../../src/source/json.ts";
import { type Edit, findingsOf } from "./rule-tester.ts";

/** Adds an operation, named for its method, to the sample. */
export const operationAt = (path: string, method: string, schema?: JsonObject): Edit => ({
  at: ["paths", path, method],
  value: pathItem(method, `Extra_${method}`, schema)[method],
});

/** Each finding as its line's text and its message. */
export const remarksOf = async (rule: Rule, ...edits: Edit[]) =>
  (await findingsOf(rule, ...edits)).map(({ excerpt, message }) => `${excerpt.trim()} ${message}`);
