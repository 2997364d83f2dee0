import { type Static, Type } from "@sinclair/typebox";
import { Closed, Severity } from "./common.ts";

/** All that the critic knows of a rule. */
export const RuleStatement = Closed({
  id: Type.String(),
  statement: Type.String(),
  severity: Severity,
  lesser: Type.Optional(
    Type.String({ description: "A weaker statement; a finding that quotes it is at most a Warning" }),
  ),
  quotesFrom: Type.Optional(
    Type.Array(Type.String(), {
      description: "Files at the base, one of which a finding quotes in place of `statement`",
    }),
  ),
  needsJudgement: Type.Boolean({ description: "Its claims do not settle that it applies" }),
  breaking: Type.Boolean(),
  aboutChange: Type.Boolean({ description: "It judges the change itself, so its findings are always new" }),
});
export type RuleStatement = Static<typeof RuleStatement>;
