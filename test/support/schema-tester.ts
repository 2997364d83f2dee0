import type { Finding } from "../../src/contract/finding.ts";
import type { Rule } from "../../src/rules/rule.ts";
import { property } from "../../src/rules/sample.ts";
import { asJson, type Edit, linesFound, reviewFiles } from "./rule-tester.ts";

/** What one rule finds in these files. */
export const findingsIn = async (rule: Rule, files: Record<string, string>): Promise<Finding[]> =>
  (await reviewFiles({ after: files, rules: [rule] })).findings;

/** A plain OpenAPI spec with these top-level members. */
export const plainSpec = (members: object, openapi = "3.0.3") => ({
  "openapi.json": asJson({ openapi, info: { title: "Pets", version: "1" }, paths: {}, ...members }),
});

/** The messages of one rule on a plain spec with these models. */
export const messagesOnModels = async (rule: Rule, schemas: object, openapi?: string) =>
  (await findingsIn(rule, plainSpec({ components: { schemas } }, openapi))).map(({ message }) => message);

/** Adds these properties to the sample's widget, and names those whose first line the rule comments on. */
export async function flaggedAmong(rule: Rule, properties: Record<string, object>, ...edits: Edit[]) {
  const added = Object.entries(properties).map(([name, value]) => ({ at: property("WidgetProperties", name), value }));
  return (await linesFound(rule, ...added, ...edits)).map((line) => line.replace(/^"(.*)": \{.*/, "$1")).sort();
}

export const described = (description: string, type = "string") => ({ type, description });

export const generated: Edit = { at: ["info", "x-typespec-generated"], value: [{ emitter: "typespec-autorest" }] };
