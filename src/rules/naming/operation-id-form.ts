import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { gear } from "../sample.ts";
import { nounsAndVerbs } from "./operation-ids.ts";

export const operationIdForm: Rule = {
  id: "OPERATION-ID-FORM",
  title: "An operation's id is Noun_Verb",
  statement:
    "Every operation has an `operationId` of the form `Noun_Verb`, with one underscore. SDKs make a client of the noun and a method of the verb.",
  fix: "Give it an id such as `Widgets_Get`.",
  severity: "blocking",
  lesser:
    "An `operationId` should start with a noun and an underscore; without one, SDKs put the method on the root client.",
  category: "naming",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["OperationIdRequired", "OperationIdSingleUnderscore"],
  example: [{ at: gear("get", "operationId"), bad: "Widgets_Gears_Get", good: "Gears_Get" }],
  check(api, report) {
    const wellFormed = new Set(nounsAndVerbs(api).map(({ operation }) => operation));
    for (const operation of api.operations.filter((one) => !wellFormed.has(one))) {
      const { id, label, node } = operation;
      report({
        at: node.get("operationId"),
        message: id ? `${code(id)} is not of the form \`Noun_Verb\`.` : `${code(label)} has no \`operationId\`.`,
        lintDiff: [id ? "OperationIdSingleUnderscore" : "OperationIdRequired"],
        // Without a noun, it still makes a method, on the root client.
        ...(id && !id.includes("_") && { lesser: true, lintDiff: [] }),
      });
    }
  },
};
