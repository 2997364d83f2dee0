import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { gear } from "../sample.ts";
import { nounsAndVerbs } from "./operation-ids.ts";

export const operationIdNounNotModel: Rule = {
  id: "OPERATION-ID-NOUN-NOT-MODEL",
  title: "An operation's noun is not a model's name",
  statement: "The noun of an `operationId` is not also the name of a model, or SDK generators rename the model.",
  fix: "Use the plural for the noun.",
  severity: "warning",
  category: "naming",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["OperationIdNounConflictingModelNames"],
  example: [{ at: gear("get", "operationId"), bad: "Gear_Get", good: "Gears_Get" }],
  check(api, report) {
    for (const { operation, noun, at } of nounsAndVerbs(api)) {
      // One SDK is made from all the files of a version.
      const namesake = [operation.spec, ...api.allSpecs]
        .map(({ root }) => root.at("definitions", noun))
        .find(({ exists }) => exists);
      if (namesake)
        report({
          at,
          because: namesake,
          element: `noun ${noun}`,
          message: `${code(noun)} names both a group of operations and a model.`,
        });
    }
  },
};
