import { type Static, Type } from "@sinclair/typebox";
import { Closed } from "./common.ts";
import { GateResult } from "./gate.ts";

/** What a commit status says of the tests. Unlike the summary it cannot be deleted, and anyone who posts can read it. */
export const TestRecord = Closed({
  gate: GateResult,
  deep: Type.Optional(GateResult),
  retestDue: Type.Optional(Type.Boolean({ description: "An earlier result was FAILED, and no test has run since" })),
});
export type TestRecord = Static<typeof TestRecord>;

export const hasFailed = ({ gate, deep }: TestRecord) => gate === "FAILED" || deep === "FAILED";

export const leavesFailure = (record: TestRecord) => record.retestDue === true || hasFailed(record);

/** Ends the description of a commit status. */
export const noteOf = ({ gate, deep, retestDue }: TestRecord) =>
  [`Gate ${gate}`, deep && `deep tests ${deep}`, retestDue && "retest due"].filter(Boolean).join(", ");

const result = "(PASSED|FAILED|SKIPPED|INCONCLUSIVE)";
const note = new RegExp(`\\. Gate ${result}(?:, deep tests ${result})?(, retest due)?$`);

export function recordIn(description: string): TestRecord | undefined {
  const [, gate, deep, due] = note.exec(description) ?? [];
  // Statuses of the first release say it in these words alone.
  const retestDue = due !== undefined || description.startsWith("The last test result was FAILED.");
  return gate ? ({ gate, ...(deep && { deep }), ...(retestDue && { retestDue }) } as TestRecord) : undefined;
}
