import { join } from "node:path";
import type { Config } from "../../src/contract/config.ts";
import type { Finding } from "../../src/contract/finding.ts";
import { isOpen } from "../../src/contract/outcome.ts";
import type { Review } from "../../src/contract/review.ts";
import type { Models } from "../../src/model/open.ts";
import { catalogue } from "../../src/rules/catalogue.ts";
import { isMechanical } from "../../src/rules/configured.ts";
import { scratchFolder } from "../../src/source/scratch.ts";
import { folderSession } from "../../src/stages/local.ts";
import { runReview } from "../../src/stages/review.ts";
import { writeFiles } from "../support/files.ts";
import { type Case, type Fault, linesOf } from "./case.ts";
import { brokenChecks } from "./checks.ts";

export interface Result {
  verdict: "found" | "missed" | "false";
  /** The same in every repeat that has this result. */
  what: string;
  /** Only a model can report it. */
  byModel: boolean;
}

/** One review of one case. */
export interface Trial {
  results: Result[];
  broken: string[];
  review: Review;
}

export const needsModel = ({ rules }: Fault) =>
  !catalogue.some((rule) => rules.includes(rule.id) && isMechanical(rule));

export async function tryCase(example: Case, open: (config: Config) => Promise<Models | undefined>): Promise<Trial> {
  const { config = {} } = example;
  const scratch = scratchFolder();
  try {
    const [before, after] = [join(scratch.path, "before"), join(scratch.path, "after")];
    writeFiles(before, example.before);
    writeFiles(after, example.after);
    const session = await folderSession({ cwd: after, before, after, options: {} });
    const models = await open(config);
    const { review } = await runReview({ ...session, config }, { models });
    const faults = example.faults.filter((fault) => models?.reviewer || !needsModel(fault));
    const results = resultsOf({ ...example, faults }, review.findings.filter(isOpen));
    return { results, broken: brokenChecks(example, review), review };
  } finally {
    scratch.remove();
  }
}

/** A fault is found once: a second comment on it is false. */
function resultsOf(example: Case, findings: readonly Finding[]): Result[] {
  const left = new Set(findings);
  const wanted = example.faults.map((fault): Result => {
    const { first, last } = linesOf(example, fault);
    const match = [...left].find(
      ({ rule, file, line }) => fault.rules.includes(rule) && file === fault.file && first <= line && line <= last,
    );
    if (match) left.delete(match);
    const what = `${fault.rules[0]} at ${fault.file}:${first}`;
    return { verdict: match ? "found" : "missed", what, byModel: needsModel(fault) };
  });
  const unwanted = Array.from(left, ({ rule, file, line, origin }): Result => {
    return { verdict: "false", what: `${rule} at ${file}:${line}`, byModel: origin === "model" };
  });
  return [...wanted, ...unwanted];
}
